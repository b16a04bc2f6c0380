package dev.costep.benchmarks.costep;

import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.launch;

import dev.costep.Coroutines;
import dev.costep.Deferred;
import dev.costep.Suspend;
import dev.costep.channel.Channel;
import dev.costep.channel.Select;
import dev.costep.sync.Mutex;
import java.util.ArrayList;
import java.util.List;

/** Coroutines that talk to each other. */
public final class Channels {
  private Channels() {}

  @Suspend
  public static long rendezvous(int n) {
    return transfer(Channel.rendezvous(), n);
  }

  @Suspend
  public static long rendezvousPool(int n) {
    return rendezvous(n);
  }

  @Suspend
  public static long buffered(int n) {
    return transfer(Channel.buffered(64), n);
  }

  @Suspend
  public static long bufferedPool(int n) {
    return buffered(n);
  }

  @Suspend
  private static long transfer(Channel<Integer> channel, int n) {
    launch(() -> send(channel, 0, 1, n));
    return receive(channel, n);
  }

  @Suspend
  private static void send(Channel<Integer> channel, int first, int stride, int n) {
    for (int i = first; i < n; i += stride) {
      channel.send(i);
    }
  }

  @Suspend
  private static long receive(Channel<Integer> channel, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += channel.receive();
    }
    return sum;
  }

  @Suspend
  public static long manyToMany(int n) {
    Channel<Integer> channel = Channel.buffered(64);
    List<Deferred<Long>> receivers = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      int first = i;
      launch(() -> send(channel, first, 4, n));
      receivers.add(async(() -> receive(channel, n / 4)));
    }
    return Coroutines.awaitAll(receivers).stream().mapToLong(Long::longValue).sum();
  }

  @Suspend
  public static long select(int n) {
    Channel<Integer> even = Channel.rendezvous();
    Channel<Integer> odd = Channel.rendezvous();
    launch(() -> send(even, 0, 2, n));
    launch(() -> send(odd, 1, 2, n));
    long sum = 0;
    for (int i = 0; i < n; i++) {
      int value = Select.select(even.onReceive(item -> item), odd.onReceive(item -> item));
      sum += value;
    }
    return sum;
  }

  @Suspend
  public static long mutex(int n) {
    Mutex mutex = new Mutex();
    long[] sum = {0};
    coroutineScope(() -> {
      for (int i = 0; i < 8; i++) {
        int first = i;
        launch(() -> {
          for (int j = first; j < n; j += 8) {
            mutex.lock();
            try {
              sum[0] += j;
            } finally {
              mutex.unlock();
            }
          }
        });
      }
    });
    return sum[0];
  }
}
