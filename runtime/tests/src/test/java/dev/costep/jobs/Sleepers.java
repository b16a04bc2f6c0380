package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static java.time.Duration.ofDays;

import dev.costep.Dispatcher;
import dev.costep.EventLooper;
import dev.costep.FixedDispatcher;
import dev.costep.Job;
import dev.costep.Suspend;
import java.util.concurrent.atomic.LongAdder;

/** Puts coroutines to sleep, all at once, and then cancels them. Arguments: home, count. */
final class Sleepers {
  private static final LongAdder ASLEEP = new LongAdder();
  private static final LongAdder CLEANED_UP = new LongAdder();

  private Sleepers() {}

  public static void main(String[] args) {
    try (var looper = new EventLooper();
        var pool = new FixedDispatcher(2)) {
      looper.runBlocking(
          SleepersTasks.fillAndCancel(
              args[0].equals("pool") ? pool : looper, Integer.parseInt(args[1])));
    }
  }

  @Suspend
  static void fillAndCancel(Dispatcher home, int count) {
    long before = Heap.used();
    Job all =
        launch(
            home,
            () -> {
              for (int i = 0; i < count; i++) {
                launch(() -> sleep());
              }
            });
    while (ASLEEP.sum() < count) {
      delay(100);
    }
    long used = Heap.used() - before;
    System.out.printf("%,d asleep in %,d MB: %d bytes each%n", count, used >> 20, used / count);
    all.cancelAndJoin();
    assertThat(CLEANED_UP.sum()).isEqualTo(count);
    // A run queue gives its memory back when its thread goes idle.
    delay(100);
    assertThat(Heap.used() - before).isLessThan(8_000_000);
  }

  @Suspend
  private static void sleep() {
    ASLEEP.increment();
    try {
      delay(ofDays(1));
    } finally {
      CLEANED_UP.increment();
    }
  }
}
