package dev.costep.test;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.blocking;
import static dev.costep.Coroutines.currentContext;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.launchBackground;
import static dev.costep.Coroutines.nonCancellable;
import static dev.costep.Coroutines.supervisorScope;
import static dev.costep.Coroutines.withTimeout;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.CompletableJob;
import dev.costep.Context;
import dev.costep.Dispatcher;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Suspend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailuresTest {
  private static final List<String> log = new CopyOnWriteArrayList<>();

  @SuppressWarnings("StaticAssignmentOfThrowable") // Compared by identity.
  private static final IOException BROKEN = new IOException("broken");

  private static volatile boolean spinning;

  @BeforeEach
  void clearLog() {
    log.clear();
  }

  static class Faulty {
    @AfterEach
    @Suspend
    void tearDown() {
      yieldNow();
      log.add("after");
    }

    @CoroutineTest
    @Suspend
    void childFails() throws IOException {
      launch(() -> breakLater());
    }

    @CoroutineTest(graceMillis = 10)
    @Suspend
    void deadlock() {
      CompletableJob never = Job.create();
      launch(
          Context.named("waiter"),
          () -> {
            try {
              never.join();
            } finally {
              log.add("cleaned up");
            }
          });
    }

    @CoroutineTest
    @Suspend
    void slowFuture() {
      await(
          CompletableFuture.runAsync(
              () -> {}, CompletableFuture.delayedExecutor(150, TimeUnit.MILLISECONDS)));
    }

    @CoroutineTest(maxSteps = 100)
    @Suspend
    void slowFutureBesideATicker() {
      launchBackground(() -> tickForever());
      slowFuture();
    }

    @CoroutineTest(graceMillis = 0)
    @Suspend
    void slowBlockingCall() {
      withTimeout(Duration.ofMillis(1), () -> blocking(() -> Thread.sleep(30)));
    }

    @CoroutineTest(maxSteps = 1000, graceMillis = 0)
    @Suspend
    void tickForever() {
      while (true) {
        delay(1000);
      }
    }

    @CoroutineTest(maxSteps = 1000, graceMillis = 0)
    @Suspend
    void ignoresCancellation() {
      nonCancellable(() -> tickForever());
    }

    @CoroutineTest(timeoutMillis = 200)
    @Suspend
    void neverSuspends() {
      while (spinning) {
        Thread.onSpinWait();
      }
    }

    @CoroutineTest(timeoutMillis = 200)
    @Suspend
    void blocksForever() {
      blocking(() -> new CountDownLatch(1).await());
    }

    @CoroutineTest
    @Timeout(value = 200, unit = TimeUnit.MILLISECONDS)
    @Suspend
    void interruptedByJUnit() {
      blocksForever();
    }

    @CoroutineTest
    @Suspend
    void leaksUnderASupervisor() throws IOException {
      supervisorScope(() -> {
        launch(() -> breakLater());
      });
    }

    @CoroutineTest
    @Suspend
    void leaksOnTheDispatcher(Dispatcher dispatcher) {
      dispatcher.launch(FailuresTest_FaultyTasks.breakLater(this)).join();
    }

    @CoroutineTest
    @Suspend
    void leaksUnread() {
      Scope.create(currentContext()).async(FailuresTest_FaultyTasks.breakLater(this)).join();
    }

    @CoroutineTest
    @Suspend
    void leaksInCleanUp(Scope background) {
      background.launch(() -> {
        try {
          awaitCancellation();
        } finally {
          nonCancellable(() -> breakLater());
        }
      });
    }

    @CoroutineTest
    @Suspend
    void handlesItsFailure() {
      Scope.create(currentContext().plus(Context.onFailure(failure -> log.add("handled"))))
          .launch(() -> breakLater())
          .join();
    }

    @CoroutineTest
    @Suspend
    void cancelsItself() {
      currentJob().cancel();
      yieldNow();
    }

    @CoroutineTest(schedules = 0)
    @Suspend
    void noSchedules() {}

    @Suspend
    void breakLater() throws IOException {
      delay(10);
      throw BROKEN;
    }
  }

  private static String messageOf(String fixture) {
    return Runs.of(Faulty.class, fixture).onlyFailure().getMessage();
  }

  @Test
  void aFailureArrivesAsItWasThrown() {
    assertThat(Runs.of(Faulty.class, "childFails").onlyFailure()).isSameInstanceAs(BROKEN);
  }

  @Test
  void aDeadlockShowsTheTreeAndItsLinesAndThenCleansUp() throws IOException {
    List<String> source =
        Files.readAllLines(Path.of("src/test/java/dev/costep/test/FailuresTest.java"));
    int line = source.stream().map(String::strip).toList().indexOf("never.join();") + 1;
    String message = messageOf("deadlock");
    assertThat(message).startsWith("Deadlock");
    assertThat(message)
        .containsMatch(
            "\"deadlock\".*\n(.*\n)* +coroutine \"waiter\" \\(active\\) at .*FailuresTest.java:"
                + line
                + "\\)");
    assertThat(log).containsExactly("cleaned up", "after").inOrder();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"slowFuture", "slowFutureBesideATicker", "slowBlockingCall", "handlesItsFailure"})
  void healthyTestsPass(String fixture) {
    Runs.of(Faulty.class, fixture).assertAllPassed(1);
  }

  @Test
  void theGraceCanBeSetForAllTests() {
    Runs runs = Runs.of(Faulty.class, "slowFuture", Map.of("costep.test.graceMillis", "1"));
    assertThat(runs.onlyFailure()).hasMessageThat().contains("within 1 ms");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tickForever", "ignoresCancellation"})
  void anEndlessLoopEndsAtTheStepLimit(String fixture) {
    assertThat(messageOf(fixture))
        .containsMatch("(?s)^Endless loop.* 1000 steps.*tickForever\\(FailuresTest.java:");
    assertThat(log).containsExactly("after");
  }

  @Test
  void aLoopThatNeverSuspendsEndsAtTheTimeLimit() {
    spinning = true;
    try {
      Throwable failure = Runs.of(Faulty.class, "neverSuspends").onlyFailure();
      assertThat(failure).hasMessageThat().contains("200 ms of real time");
      assertThat(Arrays.toString(failure.getStackTrace())).contains("neverSuspends");
      assertThat(log).containsExactly("after");
    } finally {
      spinning = false;
    }
  }

  @Test
  void aCallThatBlocksForeverEndsAtEitherTimeLimit() {
    assertThat(messageOf("blocksForever")).contains("200 ms of real time");
    assertThat(messageOf("interruptedByJUnit")).contains("timed out");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"leaksUnderASupervisor", "leaksOnTheDispatcher", "leaksUnread", "leaksInCleanUp"})
  void aFailureThatReachedNoParentFailsTheTest(String fixture) {
    Throwable failure = Runs.of(Faulty.class, fixture).onlyFailure();
    assertThat(failure).hasMessageThat().contains("no parent took the failure");
    assertThat(failure).hasCauseThat().isSameInstanceAs(BROKEN);
  }

  @Test
  void aCancelledTestDoesNotPass() {
    assertThat(Runs.of(Faulty.class, "cancelsItself").onlyFailure())
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void badSettingsAreNamed() {
    assertThat(messageOf("noSchedules")).contains("schedules must be at least 1");
    Runs runs = Runs.of(Faulty.class, "childFails", Map.of("costep.test.maxSteps", "many"));
    assertThat(runs.onlyFailure())
        .hasMessageThat()
        .contains("costep.test.maxSteps must be a whole number");
  }
}
