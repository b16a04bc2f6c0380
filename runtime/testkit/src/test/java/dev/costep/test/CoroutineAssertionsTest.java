package dev.costep.test;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.withTimeout;
import static dev.costep.test.CoroutineAssertions.assertFails;

import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.TimedOutException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;

class CoroutineAssertionsTest {
  @CoroutineTest
  @Suspend
  void returnsTheFailureOfAChild() {
    IOException broken = new IOException();
    Exception found =
        assertFails(
            Exception.class,
            () -> {
              launch(() -> {
                delay(5);
                throw broken;
              });
            });
    assertThat(found).isSameInstanceAs(broken);
  }

  @CoroutineTest
  @Suspend
  void failsIfNothingIsThrown() {
    AssertionError error =
        assertFails(AssertionError.class, () -> assertFails(IOException.class, () -> delay(1)));
    assertThat(error)
        .hasMessageThat()
        .isEqualTo("Expected java.io.IOException, but nothing was thrown");
  }

  @CoroutineTest
  @Suspend
  void failsOnAnotherTypeAndKeepsIt() {
    AssertionError error =
        assertFails(
            AssertionError.class,
            () ->
                assertFails(
                    IOException.class,
                    () -> withTimeout(Duration.ofSeconds(1), () -> awaitCancellation())));
    assertThat(error).hasCauseThat().isInstanceOf(TimedOutException.class);
  }

  @CoroutineTest
  @Suspend
  void takesTheBlocksCancellationButNotTheCallers() {
    assertFails(
        CancellationException.class,
        () -> {
          throw new CancellationException();
        });
    AtomicBoolean wentOn = new AtomicBoolean();
    Job caller =
        launch(() -> {
          assertFails(Throwable.class, () -> awaitCancellation());
          wentOn.set(true);
        });
    delay(1);
    caller.cancelAndJoin();
    assertThat(wentOn.get()).isFalse();
  }
}
