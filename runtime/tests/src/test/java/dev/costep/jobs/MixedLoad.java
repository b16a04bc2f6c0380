package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.joinAll;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.now;
import static dev.costep.Coroutines.runBlocking;
import static dev.costep.Coroutines.tryWithin;
import static dev.costep.Coroutines.withTimeoutOrNull;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;

import dev.costep.Block;
import dev.costep.Dispatcher;
import dev.costep.Dispatchers;
import dev.costep.FixedDispatcher;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.channel.Channel;
import dev.costep.sync.Mutex;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/**
 * Random job trees and channel pipelines side by side in one long-lived scope, with cancels from
 * outside. Arguments: threads, seconds.
 */
final class MixedLoad {
  private static final int SAMPLES = 10;
  private static final long MOST_GROWTH = 8 << 20;
  private static final Duration LONGEST_ROUND = ofSeconds(60);
  private static final int PER_SENDER = 200;

  private final ExecutorService outsider =
      Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "outsider");
        thread.setDaemon(true);
        return thread;
      });
  private final AtomicLong seeds = new AtomicLong();
  private final LongAdder trees = new LongAdder();
  private final LongAdder elements = new LongAdder();
  private volatile boolean stopping;

  private MixedLoad() {}

  public static void main(String[] args) {
    int threads = Integer.parseInt(args[0]);
    try (var pool = new FixedDispatcher(threads)) {
      runBlocking(
          MixedLoadTasks.run(new MixedLoad(), pool, threads, ofSeconds(Long.parseLong(args[1]))));
    }
  }

  @Suspend
  void run(Dispatcher pool, int threads, Duration length) {
    Job load =
        launch(
            pool,
            () -> {
              for (int i = 0; i < 24; i++) {
                launch(() ->
                    repeat(() -> {
                      RandomTree.check(seeds.incrementAndGet(), outsider, Dispatchers.io());
                      trees.increment();
                    }));
              }
              for (int i = 0; i < 8; i++) {
                launch(() -> repeat(() -> pipeline(new SplittableRandom(seeds.incrementAndGet()))));
              }
            });
    long first = 0;
    for (int sample = 1; sample <= SAMPLES; sample++) {
      delay(length.dividedBy(SAMPLES));
      long used = Heap.used();
      first = sample == 1 ? used : first;
      System.out.printf(
          "%d threads, %d s: %,d trees, %,d elements, %,d KB live%n",
          threads, now().toSeconds(), trees.sum(), elements.sum(), used >> 10);
      assertWithMessage("growth of the heap").that(used - first).isLessThan(MOST_GROWTH);
    }
    stopping = true;
    load.join();
  }

  /** A round that hangs may not answer a cancellation, so the watch is kept from outside it. */
  @Suspend
  private void repeat(Block<RuntimeException> round) {
    while (!stopping) {
      Job job = launch(round);
      if (!tryWithin(LONGEST_ROUND, () -> job.join())) {
        System.out.println("A round hangs:\n" + job.dump());
        Runtime.getRuntime().halt(1);
      }
    }
  }

  /** Each element is received, handed back as undelivered, or kept by a sender whose send threw. */
  @Suspend
  private void pipeline(SplittableRandom random) {
    int senders = 1 + random.nextInt(3);
    var made = new AtomicIntegerArray(senders * PER_SENDER);
    var arrived = new AtomicIntegerArray(senders * PER_SENDER);
    Channel<Integer> channel = Channel.buffered(random.nextInt(4) * 8, arrived::incrementAndGet);
    var mutex = new Mutex();
    int[] guarded = {0};
    var received = new AtomicInteger();
    coroutineScope(() -> {
      List<Job> sending = new ArrayList<>();
      for (int sender = 0; sender < senders; sender++) {
        int from = sender * PER_SENDER;
        sending.add(
            launch(() -> {
              for (int element = from; element < from + PER_SENDER; element++) {
                channel.send(element);
                made.incrementAndGet(element);
              }
            }));
      }
      Block<RuntimeException> receive =
          () -> {
            while (!channel.isClosedForReceive()) {
              Integer element = withTimeoutOrNull(ofNanos(50_000), () -> channel.receiveOrNull());
              if (element != null) {
                arrived.incrementAndGet(element);
                mutex.withLock(() -> {
                  guarded[0]++;
                  received.incrementAndGet();
                });
              }
            }
          };
      launch(receive);
      outsider.execute(launch(receive)::cancel);
      if (random.nextBoolean()) {
        delay(ofNanos(random.nextInt(200_000)));
        outsider.execute(sending.get(0)::cancel);
      }
      joinAll(sending);
      channel.close();
    });
    assertThat(arrived.toString()).isEqualTo(made.toString());
    assertThat(guarded[0]).isEqualTo(received.get());
    elements.add(received.get());
  }
}
