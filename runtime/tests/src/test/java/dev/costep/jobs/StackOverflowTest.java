package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.ensureActive;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.supervisorScope;
import static dev.costep.Coroutines.tryWithin;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;

import dev.costep.CompletableDeferred;
import dev.costep.Deferred;
import dev.costep.Dispatcher;
import dev.costep.EventLooper;
import dev.costep.FixedDispatcher;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Suspend;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The stack runs out at every kind of place, the runtime's own code included. */
@SuppressWarnings("InfiniteRecursion")
final class StackOverflowTest {
  enum Level {
    PLAIN,
    SUSPENDING,
    FINALLY,
    LAUNCHES,
    LAUNCHES_ELSEWHERE,
    CANCELS,
    COMPLETES,
    WAITS_ON_THE_WAY_OUT,
    SCOPE
  }

  private Scope elsewhere;

  @ParameterizedTest
  @EnumSource
  void aJobThatOverflowsFailsAlone(Level level) {
    try (var pool = new FixedDispatcher(2);
        var looper = new EventLooper()) {
      for (Dispatcher dispatcher : List.of(pool, looper)) {
        // Each padding moves the overflow to another call.
        for (int padding = 0; padding < 3; padding++) {
          elsewhere = Scope.create(dispatcher);
          looper.runBlocking(
              StackOverflowTestTasks.overflowBesideASibling(this, dispatcher, level, padding));
        }
      }
    }
  }

  @Suspend
  void overflowBesideASibling(Dispatcher dispatcher, Level level, int padding) {
    supervisorScope(() -> {
      var gate = CompletableDeferred.<String>of();
      Deferred<String> sibling = async(dispatcher, () -> gate.await());
      Deferred<Integer> runaway = async(dispatcher, () -> pad(level, padding));
      assertWithMessage("the job ended")
          .that(tryWithin(ofSeconds(10), () -> runaway.join()))
          .isTrue();
      assertThat(runaway.result().failure()).isInstanceOf(StackOverflowError.class);
      gate.complete("unharmed");
      assertThat(sibling.await()).isEqualTo("unharmed");
      assertWithMessage("the other scope ended")
          .that(tryWithin(ofSeconds(10), () -> elsewhere.job().cancelAndJoin()))
          .isTrue();
    });
  }

  @Suspend
  private int pad(Level level, int padding) {
    return padding == 0 ? descend(level) : pad(level, padding - 1) + 1;
  }

  private static int plain(int depth) {
    return plain(depth + 1) + 1;
  }

  @Suspend
  private int descend(Level level) {
    switch (level) {
      case PLAIN -> plain(0);
      case SUSPENDING -> {}
      case FINALLY -> {
        try {
          return descend(level) + 1;
        } finally {
          ensureActive();
        }
      }
      case LAUNCHES -> {
        return launchAndDescend();
      }
      case LAUNCHES_ELSEWHERE -> elsewhere.launch(() -> {});
      case CANCELS -> Job.create(elsewhere.job()).cancel();
      case COMPLETES -> Job.create(elsewhere.job()).complete();
      case WAITS_ON_THE_WAY_OUT -> {
        try {
          return descend(level) + 1;
        } finally {
          delay(ofNanos(1));
        }
      }
      case SCOPE -> {
        return coroutineScope(() -> descend(level)) + 1;
      }
    }
    return descend(level) + 1;
  }

  @Suspend
  private int launchAndDescend() {
    launch(() -> awaitCancellation());
    return launchAndDescend() + 1;
  }
}
