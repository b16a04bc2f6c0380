package dev.costep.benchmarks.costep;

import static dev.costep.Coroutines.yieldNow;

import dev.costep.ContinuationTask;
import dev.costep.Controller;
import dev.costep.Coroutines;
import dev.costep.Dispatchers;
import dev.costep.Emitter;
import dev.costep.EventLooper;
import dev.costep.Job;
import dev.costep.LinkedTask;
import dev.costep.Scope;
import dev.costep.Sequence;
import dev.costep.SerialTask;
import dev.costep.Suspend;
import dev.costep.benchmarks.Meters;
import dev.costep.channel.Channel;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/** Ordinary code that drives coroutines. */
public final class Hosts {
  private static final int FRAMES = 20;

  private Hosts() {}

  public static long generator(int n) {
    long sum = 0;
    for (int value : Sequence.<Integer>from(out -> HostsTasks.count(out, n))) {
      sum += value;
    }
    return sum;
  }

  @Suspend
  static void count(Emitter<Integer> out, int n) {
    for (int i = 0; i < n; i++) {
      out.emit(i);
    }
  }

  public static long generatorObjects(int n) {
    long sum = 0;
    for (Point point : Sequence.<Point>from(out -> HostsTasks.points(out, n))) {
      sum += (long) point.x() * point.y();
    }
    return sum;
  }

  record Point(int x, int y) {}

  @Suspend
  static void points(Emitter<Point> out, int n) {
    for (int i = 0; i < n; i++) {
      out.emit(new Point(i, 1));
    }
  }

  public static long generatorTree(int n) {
    long sum = 0;
    for (int value : Sequence.<Integer>from(out -> HostsTasks.inOrder(out, 0, n))) {
      sum += value;
    }
    return sum;
  }

  @Suspend
  static void inOrder(Emitter<Integer> out, int from, int until) {
    if (from < until) {
      int middle = (from + until) >>> 1;
      inOrder(out, from, middle);
      out.emit(middle);
      inOrder(out, middle + 1, until);
    }
  }

  public static long tick(int scripts) {
    long[] sum = {0};
    try (EventLooper looper = new EventLooper()) {
      for (int i = 0; i < scripts; i++) {
        looper.launch(HostsTasks.script(i, sum));
      }
      for (int frame = 0; frame < FRAMES; frame++) {
        looper.tick();
      }
    }
    return sum[0];
  }

  @Suspend
  static void script(int index, long[] sum) {
    for (int frame = 1; frame < FRAMES; frame++) {
      yieldNow();
    }
    sum[0] += index;
  }

  public static ContinuationTask<Long> linked(int n) {
    return HostsTasks.launchChains(n, false);
  }

  public static ContinuationTask<Long> serial(int n) {
    return HostsTasks.launchChains(n, true);
  }

  @Suspend
  static long launchChains(int n, boolean serial) {
    LongAdder sum = new LongAdder();
    Consumer<Controller> middle = c -> c.resume(c.data().get());
    Consumer<Controller> last =
        c -> {
          sum.add((Integer) c.data().get());
          c.resume();
        };
    Coroutines.coroutineScope(() -> {
      Scope scope = Coroutines.currentScope();
      for (int i = 0; i < n; i++) {
        int index = i;
        Consumer<Controller> first = c -> c.resume(index);
        scope.launch(
            serial ? SerialTask.of(first, middle, last) : LinkedTask.of(first, middle, last));
      }
    });
    return sum.sum();
  }

  public static long wakeUp99(int samples) {
    Channel<Long> times = Channel.unlimited();
    long[] delays = new long[2 * samples];
    Job receiver = Dispatchers.cpu().launch(HostsTasks.recordDelays(times, delays));
    return Meters.wakeUp99(samples, delays, times::trySend, receiver.toFuture()::join);
  }

  @Suspend
  static void recordDelays(Channel<Long> times, long[] delays) {
    for (int i = 0; i < delays.length; i++) {
      long sent = times.receive();
      delays[i] = System.nanoTime() - sent;
    }
  }
}
