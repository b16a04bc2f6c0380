package dev.costep.channel;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.ensureActive;
import static dev.costep.Coroutines.joinAll;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.tryWithin;
import static dev.costep.Coroutines.yieldNow;
import static dev.costep.channel.Select.onTimeout;
import static dev.costep.channel.Select.select;

import dev.costep.FixedDispatcher;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.SuspendRunnable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Races transfers with cancellation, timeouts, selects and the channel's end, on real threads. */
class NothingIsLostTest {
  private static final int SENDERS = 3;
  private static final int EACH = 40;

  @ParameterizedTest
  @EnumSource(Kind.class)
  void everyElementHasOneFate(Kind kind) throws Exception {
    run(kind, 400);
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  @Tag("soak")
  void everyElementHasOneFateInManyRounds(Kind kind) throws Exception {
    run(kind, 40_000);
  }

  private static void run(Kind kind, int rounds) throws Exception {
    try (FixedDispatcher pool = new FixedDispatcher(4)) {
      for (int seed = 0; seed < rounds; seed++) {
        Round round = new Round(kind, seed);
        pool.async(NothingIsLostTest_RoundTasks.play(round)).toFuture().get(30, TimeUnit.SECONDS);
        for (int element = 0; element < SENDERS * EACH; element++) {
          assertThat(round.fates.get(element)).isEqualTo(1);
        }
      }
    }
  }

  static final class Round {
    final AtomicIntegerArray fates = new AtomicIntegerArray(SENDERS * EACH);
    private final Channel<Integer> left;
    private final Channel<Integer> right;
    private final SplittableRandom seeds;

    Round(Kind kind, int seed) {
      left = kind.create(fates::incrementAndGet);
      right = kind.create(fates::incrementAndGet);
      seeds = new SplittableRandom(seed);
    }

    @Suspend
    void play() {
      List<Job> jobs = new ArrayList<>();
      for (int i = 0; i < SENDERS; i++) {
        int from = i * EACH;
        SplittableRandom sending = seeds.split();
        SplittableRandom receiving = seeds.split();
        launch(() -> sendAll(from, sending));
        jobs.add(launch(() -> receiveAll(receiving)));
      }
      for (int i = seeds.nextInt(3 * EACH); i > 0; i--) {
        yieldNow();
        if (i % 50 == 0) {
          jobs.get(seeds.nextInt(SENDERS)).cancel();
        }
      }
      if (seeds.nextBoolean()) {
        left.close();
        right.close();
        joinAll(jobs);
      }
      left.cancel();
      right.cancel();
    }

    @Suspend
    private void sendAll(int from, SplittableRandom random) {
      for (int i = from; i < from + EACH; i++) {
        int element = i;
        AtomicBoolean sent = new AtomicBoolean();
        disturb(random, () -> sent.set(send(element, random.nextInt(4))));
        if (!sent.get()) {
          fates.incrementAndGet(element);
        }
      }
    }

    @Suspend
    private boolean send(int element, int way) {
      if (way == 0) {
        left.send(element);
        return true;
      }
      return way == 1
          ? right.trySend(element)
          : select(
              right.onSend(element, () -> true),
              left.onSend(element, () -> true),
              onTimeout(Duration.ofNanos(way * 5_000L), () -> false));
    }

    @Suspend
    private void receiveAll(SplittableRandom random) {
      while (!left.isClosedForReceive()) {
        disturb(
            random,
            () ->
                fates.incrementAndGet(
                    random.nextBoolean()
                        ? left.receive()
                        : select(left.onReceive(got -> got), right.onReceive(got -> got))));
        ensureActive();
      }
    }

    /** Runs {@code transfer} as it is, under a short timeout, or in a job that gets cancelled. */
    @Suspend
    private static void disturb(
        SplittableRandom random, SuspendRunnable<RuntimeException> transfer) {
      try {
        switch (random.nextInt(3)) {
          case 0 -> transfer.run();
          case 1 -> tryWithin(Duration.ofNanos(1 + random.nextInt(20_000)), () -> transfer.run());
          default ->
              coroutineScope(() -> {
                Job job = launch(() -> transfer.run());
                yieldNow();
                job.cancel();
              });
        }
      } catch (ChannelClosedException expected) {
        // The transfer did not happen.
      }
    }
  }
}
