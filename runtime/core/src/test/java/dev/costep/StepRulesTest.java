package dev.costep;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.TestTasks.after;
import static dev.costep.TestTasks.cleaningUp;
import static dev.costep.TestTasks.failing;
import static dev.costep.TestTasks.forever;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class StepRulesTest extends OnVirtualTime {
  @Test
  void aMarkedTransitionWaitsForItsStepToReturn() {
    looper.runBlocking(
        ContinuationTask.of(k -> {
          log.add("enter " + k.step());
          if (k.step() == 0) {
            k.resume(-7);
          } else {
            k.complete();
          }
          log.add("leave " + k.step());
        }));
    assertThat(log).containsExactly("enter 0", "leave 0", "enter -7", "leave -7").inOrder();
  }

  @Test
  void resumeGoesBehindTheOtherReadyTasks() {
    for (String name : List.of("a", "b")) {
      looper.launch(
          ContinuationTask.of(k -> {
            log.add(name + k.step());
            if (k.step() == 0) {
              k.resume(1);
            } else {
              k.complete();
            }
          }));
    }
    looper.run();
    assertThat(log).containsExactly("a0", "b0", "a1", "b1").inOrder();
  }

  @Test
  void aSecondTransitionFailsTheTaskAndNamesTheStep() {
    Throwable thrown =
        failureOf(
            after(
                1,
                k -> {
                  k.resume(2);
                  k.complete();
                }));
    assertThat(thrown).isInstanceOf(IllegalStateException.class);
    assertThat(thrown).hasMessageThat().containsMatch("TestTasks.* step 1 .*already");
  }

  @Test
  void aContinuationCannotBeUsedByALaterStep() {
    List<Continuation<Void>> seen = new ArrayList<>();
    Job job = scope.launch(ContinuationTask.<Void>of(seen::add));
    settle();
    seen.get(0).resume(1);
    settle();
    assertThrows(IllegalStateException.class, () -> seen.get(0).complete());
    assertThat(job.isActive()).isTrue();
    assertThat(seen).hasSize(2);
  }

  @Test
  void aTransitionAfterCancellationIsIgnoredButItsFailureIsReported() {
    List<Continuation<Void>> seen = new ArrayList<>();
    Job job = scope.launch(ContinuationTask.<Void>of(seen::add));
    settle();
    job.cancel();
    seen.get(0).resume(1);
    seen.get(0).await(cleaningUp(k -> log.add("ran"), () -> log.add("closed")), 1);
    seen.get(0).cancel(failure);
    settle();
    assertThat(seen).hasSize(1);
    assertThat(log).containsExactly("closed");
    assertThat(takeReports()).containsExactly(failure);
  }

  @Test
  void aThrowOverrulesAMarkedTransitionAndPrintsNoEnv() {
    var thrown = new ArithmeticException();
    assertThat(
            failureOf(
                after(
                    1,
                    k -> {
                      k.set("key", "hunter2");
                      k.complete();
                      throw thrown;
                    })))
        .isSameInstanceAs(thrown);
    var text = new StringWriter();
    thrown.printStackTrace(new PrintWriter(text));
    assertThat(thrown.getSuppressed()[0]).hasMessageThat().contains("step 1");
    assertThat(text.toString()).doesNotContain("hunter2");
  }

  @Test
  void aFailedWaitEndsTheTask() {
    assertThat(
            failureOf(
                ContinuationTask.of(k -> {
                  log.add(k.step());
                  k.await(failing(5, failure), 1);
                })))
        .isSameInstanceAs(failure);
    assertThat(log).containsExactly(0);
  }

  @Test
  void anAwaitWithALimitTimesOutAndClosesTheSubtask() {
    Throwable thrown =
        failureOf(
            ContinuationTask.of(
                k -> k.await(cleaningUp(sub -> {}, () -> log.add(looper.now())), ofMillis(30), 1)));
    assertThat(thrown).isInstanceOf(TimedOutException.class);
    assertThat(log).containsExactly(ofMillis(30));
  }

  @Test
  void theStepObjectIsClosedOnceHoweverTheTaskEnds() {
    scope.launch(cleaningUp(k -> k.complete(), () -> log.add("completed")));
    scope.launch(cleaningUp(k -> k.cancel(failure), () -> log.add("failed")));
    scope.launch(cleaningUp(k -> log.add("ran"), () -> log.add("queued"))).cancel();
    scope.launchLazy(cleaningUp(k -> log.add("ran"), () -> log.add("lazy"))).cancel();
    scope.launch(cleaningUp(k -> {}, () -> log.add("waiting")));
    settle();
    looper.close();
    assertThat(log).containsExactly("completed", "failed", "queued", "lazy", "waiting");
    assertThat(takeReports()).containsExactly(failure);
  }

  @Test
  void aFailureToCloseIsNeverLost() {
    var stuck = new IllegalStateException("stuck");
    Runnable close =
        () -> {
          throw stuck;
        };
    assertThat(failureOf(cleaningUp(k -> k.complete(), close))).isSameInstanceAs(stuck);
    assertThat(failureOf(cleaningUp(k -> k.cancel(failure), close)).getSuppressed())
        .asList()
        .containsExactly(stuck);
    scope.launchLazy(cleaningUp(k -> {}, close)).cancel();
    assertThat(takeReports()).containsExactly(stuck);
  }

  @Test
  void aTaskRunsOnce() {
    var task = forever();
    scope.launch(task);
    var thrown = assertThrows(IllegalStateException.class, () -> scope.launch(task));
    assertThat(thrown).hasMessageThat().containsMatch("TestTasks.* runs once");
    assertThat(scope.job().children()).hasSize(1);
    assertThat(failureOf(ContinuationTask.of(k -> k.await(task, 1))))
        .hasMessageThat()
        .contains("runs once");
  }

  @Test
  void aNullArgumentNamesItselfAndTheStep() {
    Map<String, Consumer<Continuation<Void>>> mistakes =
        Map.of(
            "cause", k -> k.cancel(null),
            "duration", k -> k.delay(null, 2),
            "job", k -> k.join(null, 2),
            "task", k -> k.await((ContinuationTask<?>) null, 2),
            "stage", k -> k.await((CompletableFuture<?>) null, 2),
            "limit", k -> k.await(forever(), null, 2),
            "key", k -> k.set(null, 1));
    mistakes.forEach((name, step) -> {
      Throwable thrown = failureOf(after(1, step));
      assertThat(thrown).isInstanceOf(NullPointerException.class);
      assertThat(thrown).hasMessageThat().containsMatch("step 1 .* null " + name);
    });
    assertThat(assertThrows(NullPointerException.class, () -> looper.launch(null)))
        .hasMessageThat()
        .contains("task");
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, Long.MIN_VALUE})
  void aDelayOfZeroOrLessDoesNotWait(long millis) {
    looper.runBlocking(after(millis, k -> k.complete()));
    looper.runBlocking(CoroutinesTasks.delay(millis));
    assertThat(looper.now()).isEqualTo(Duration.ZERO);
  }

  @Test
  void aHugeDelayDoesNotOverflow() {
    settle();
    Job steps = scope.launch(ContinuationTask.of(k -> k.delay(ofSeconds(Long.MAX_VALUE), 1)));
    Job call = scope.launch(CoroutinesTasks.delay(Long.MAX_VALUE));
    looper.advanceBy(ofDays(36_500));
    assertThat(List.of(steps.isActive(), call.isActive())).containsExactly(true, true);
  }

  @Test
  void aLinkedFailureGoesToTheNextBlock() {
    Object result =
        looper.runBlocking(
            LinkedTask.of(c -> c.cancel(failure), c -> c.resume(c.data().failure())));
    assertThat(result).isSameInstanceAs(failure);
  }

  @Test
  void aLinkedFailureThatNobodyReadsFailsTheJob() {
    assertThat(failureOf(LinkedTask.of(c -> c.cancel(failure)))).isSameInstanceAs(failure);
    assertThat(
            failureOf(LinkedTask.of(c -> c.cancel(failure), c -> c.resume(), c -> log.add("ran"))))
        .isSameInstanceAs(failure);
    assertThat(log).isEmpty();
  }

  @Test
  void aLinkedFailureSurvivesCancellation() {
    Job job = scope.launch(LinkedTask.of(c -> c.cancel(failure), c -> {}));
    settle();
    job.cancel();
    settle();
    assertThat(takeReports()).containsExactly(failure);
  }
}
