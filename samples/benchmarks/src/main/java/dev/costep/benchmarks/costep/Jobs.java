package dev.costep.benchmarks.costep;

import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.withContext;
import static dev.costep.Coroutines.withTimeout;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.Context;
import dev.costep.Coroutines;
import dev.costep.Deferred;
import dev.costep.Dispatcher;
import dev.costep.Dispatchers;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.benchmarks.Meters;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Launching, cancelling and moving coroutines. */
public final class Jobs {
  private static final Duration TEN_SECONDS = Duration.ofSeconds(10);
  private static final ThreadLocal<Integer> LOCAL = new ThreadLocal<>();

  private Jobs() {}

  @Suspend
  public static long yields(int n) {
    Deferred<Long> even = async(() -> yieldAtEach(0, n));
    Deferred<Long> odd = async(() -> yieldAtEach(1, n));
    return even.await() + odd.await();
  }

  @Suspend
  private static long yieldAtEach(int first, int n) {
    long sum = 0;
    for (int i = first; i < n; i += 2) {
      yieldNow();
      sum += i;
    }
    return sum;
  }

  @Suspend
  public static long spawn(int n) {
    List<Deferred<Integer>> children = new ArrayList<>(n);
    for (int i = 0; i < n; i++) {
      int index = i;
      children.add(async(() -> index));
    }
    long sum = 0;
    for (Deferred<Integer> child : children) {
      sum += child.await();
    }
    return sum;
  }

  @Suspend
  public static long spawnPool(int n) {
    return spawn(n);
  }

  @Suspend
  public static long skynet(int n) {
    return tree(0, n);
  }

  @Suspend
  private static long tree(int first, int leaves) {
    if (leaves == 1) {
      return first;
    }
    int each = leaves / 10;
    List<Deferred<Long>> children = new ArrayList<>(10);
    for (int i = 0; i < 10; i++) {
      int start = first + i * each;
      children.add(async(() -> tree(start, each)));
    }
    long sum = 0;
    for (Deferred<Long> child : children) {
      sum += child.await();
    }
    return sum;
  }

  @Suspend
  public static long cancel(int n) {
    long[] sum = {0};
    Job parent =
        launch(() -> {
          for (int i = 0; i < n; i++) {
            int index = i;
            launch(() -> {
              try {
                awaitCancellation();
              } finally {
                sum[0] += index;
              }
            });
          }
        });
    yieldNow();
    yieldNow();
    parent.cancelAndJoin();
    return sum[0];
  }

  @Suspend
  public static long timeout(int n) {
    long sum = 0;
    for (int i = 0; i < n; i++) {
      withTimeout(
          TEN_SECONDS,
          () -> {
            yieldNow();
          });
      sum += i;
    }
    return sum;
  }

  @Suspend
  public static long hop(int n) {
    return hopTo(Dispatchers.cpu(), n);
  }

  @Suspend
  public static long hopIo(int n) {
    return hopTo(Dispatchers.io(), n);
  }

  @Suspend
  private static long hopTo(Dispatcher other, int n) {
    long sum = 0;
    for (int i = 0; i < n; i++) {
      int index = i;
      sum += withContext(other, () -> index);
    }
    return sum;
  }

  @Suspend
  public static long memory(int n) {
    long before = Meters.usedHeap();
    Job parent =
        launch(() -> {
          for (int i = 0; i < n; i++) {
            launch(() -> delay(3_600_000));
          }
        });
    yieldNow();
    delay(10);
    long used = Meters.usedHeap() - before;
    parent.cancel();
    return used;
  }

  @Suspend
  public static long race(int n) {
    long sum = 0;
    for (int i = 0; i < n; i++) {
      int index = i;
      sum += Coroutines.race(() -> never(), () -> never(), () -> index);
    }
    return sum;
  }

  @Suspend
  private static int never() {
    awaitCancellation();
    return -1;
  }

  @Suspend
  public static long mapConcurrent(int n) {
    List<Integer> results =
        Coroutines.mapConcurrent(
            IntStream.range(0, n).boxed().toList(),
            16,
            item -> {
              yieldNow();
              return item;
            });
    long sum = 0;
    for (int result : results) {
      sum += result;
    }
    return sum;
  }

  @Suspend
  public static long futures(int n) {
    Queue<CompletableFuture<Integer>> pending = new ArrayDeque<>();
    launch(() -> {
      for (int i = 0; i < n; i++) {
        pending.remove().complete(i);
        yieldNow();
      }
    });
    long sum = 0;
    for (int i = 0; i < n; i++) {
      CompletableFuture<Integer> future = new CompletableFuture<>();
      pending.add(future);
      sum += await(future);
    }
    return sum;
  }

  @Suspend
  public static long bindings(int n) {
    return withContext(
        Context.of(LOCAL, 1),
        () -> {
          long sum = 0;
          for (int i = 0; i < n; i++) {
            yieldNow();
            sum += (long) i * LOCAL.get();
          }
          return sum;
        });
  }

  @Suspend
  public static long timers(int n) {
    long[] sum = {0};
    coroutineScope(() -> {
      for (int i = 0; i < n; i++) {
        int index = i;
        launch(() -> {
          delay(Meters.scatteredMillis(index));
          sum[0] += index;
        });
      }
    });
    return sum[0];
  }

  @Suspend
  public static long uneven(int n) {
    List<Deferred<Integer>> children = new ArrayList<>(n);
    for (int i = 0; i < n; i++) {
      int index = i;
      children.add(async(() -> Meters.unevenWork(index)));
    }
    return Coroutines.awaitAll(children).stream().mapToLong(Integer::longValue).sum();
  }
}
