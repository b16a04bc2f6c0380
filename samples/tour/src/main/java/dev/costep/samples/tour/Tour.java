package dev.costep.samples.tour;

import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.now;
import static dev.costep.Coroutines.runBlocking;
import static dev.costep.Coroutines.withTimeout;

import dev.costep.Deferred;
import dev.costep.Suspend;
import dev.costep.TimedOutException;
import dev.costep.channel.Channel;
import dev.costep.flow.Flow;
import java.time.Duration;
import java.util.List;

/** Five short scenes, all on the main thread. */
public final class Tour {
  private Tour() {}

  public static void main(String[] args) {
    runBlocking(TourTasks.all());
  }

  @Suspend
  static void all() {
    System.out.println("1. A @Step class is a state machine that you write by hand");
    say(await(new CountdownTask(new Countdown())));

    System.out.println("2. A @Suspend method is plain Java that waits without holding a thread");
    breakfast();

    System.out.println("3. No block ends before the coroutines that it launched");
    try {
      failTogether();
    } catch (TimedOutException e) {
      say("the caller gets the failure: " + e.getMessage());
    }

    System.out.println("4. A channel makes a fast sender wait for a slow receiver");
    handOver();

    System.out.println("5. A flow is a stream whose operators can wait");
    searchAsYouType();
  }

  @Suspend
  private static void breakfast() {
    Duration start = now();
    Deferred<String> tea = async(() -> make("tea", 300));
    Deferred<String> toast = async(() -> make("toast", 200));
    say(
        tea.await()
            + " and "
            + toast.await()
            + " took "
            + now().minus(start).toMillis()
            + " ms together");
  }

  @Suspend
  private static String make(String dish, long millis) {
    delay(millis);
    say(dish + " is ready after " + millis + " ms");
    return dish;
  }

  @Suspend
  private static void failTogether() {
    launch(() -> {
      try {
        awaitCancellation();
      } finally {
        say("one child timed out, so its sibling is cancelled and cleans up");
      }
    });
    launch(() -> withTimeout(Duration.ofMillis(100), () -> make("stew", 60_000)));
  }

  @Suspend
  private static void handOver() {
    Channel<Integer> belt = Channel.buffered(1);
    launch(() -> {
      for (int box = 1; box <= 3; box++) {
        belt.send(box);
        say("sent box " + box);
      }
      belt.close();
    });
    belt.forEach(box -> {
      delay(50);
      say("unpacked box " + box);
    });
  }

  @Suspend
  private static void searchAsYouType() {
    Flow<String> typing =
        Flow.create(out -> {
          for (String word : List.of("cost", "step")) {
            for (int typed = 1; typed <= word.length(); typed++) {
              out.emit(word.substring(0, typed));
              delay(10);
            }
            delay(300);
          }
        });
    typing
        .debounce(Duration.ofMillis(150))
        .collect(query -> say("typing paused at \"" + query + "\""));
  }

  static void say(String line) {
    System.out.println("   " + line);
  }
}
