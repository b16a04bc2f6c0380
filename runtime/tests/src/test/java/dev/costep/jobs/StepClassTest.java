package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.withTimeoutOrNull;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.Continuation;
import dev.costep.ContinuationTask;
import dev.costep.Result;
import dev.costep.Step;
import dev.costep.Suspend;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class StepClassTest extends Scenario {
  /** Step 0 makes whichever transition the test asks for. */
  static final class Router {
    static final int COUNT = 1;
    static final int RECOVER = 70_000;
    private final Consumer<Continuation<String>> first;
    private final BiConsumer<Continuation<String>, Result<Integer>> recovery;

    Router(
        Consumer<Continuation<String>> first,
        BiConsumer<Continuation<String>, Result<Integer>> recovery) {
      this.first = first;
      this.recovery = recovery;
    }

    @Step(0)
    void begin(Continuation<String> k) {
      first.accept(k);
    }

    @Step(COUNT)
    void count(Continuation<String> k, int count) {
      k.complete("count " + count);
    }

    @Step(RECOVER)
    void recover(Continuation<String> k, Result<Integer> result) {
      recovery.accept(k, result);
    }
  }

  private static ContinuationTask<String> route(
      Consumer<Continuation<String>> first,
      BiConsumer<Continuation<String>, Result<Integer>> recovery) {
    return new StepClassTest_RouterTask(new Router(first, recovery));
  }

  private String messageOf(Consumer<Continuation<String>> first) {
    var thrown =
        assertThrows(RuntimeException.class, () -> run(route(first, (k, result) -> k.complete())));
    assertThat(thrown).hasMessageThat().contains("Router");
    return thrown.getMessage();
  }

  @Test
  void anUnknownStepIsNamed() {
    assertThat(messageOf(k -> k.resume(9))).contains("no step 9");
    assertThat(messageOf(k -> k.delay(ofDays(1), 9))).contains("no step 9");
    assertThat(looper.now()).isEqualTo(Duration.ZERO);
  }

  @Test
  void aDatumOfTheWrongTypeNamesTheStep() {
    assertThat(messageOf(k -> k.resume(Router.COUNT, "one")))
        .contains("step 1 (count) takes int, but was given java.lang.String");
    assertThat(messageOf(k -> k.resume(Router.COUNT))).contains("given null");
    assertThat(messageOf(k -> k.resume(Router.RECOVER, "one"))).contains("step 70000 (recover)");
  }

  @Test
  @SuppressWarnings("unchecked")
  void aResultOfTheWrongTypeNamesTheStep() {
    assertThat(messageOf(k -> ((Continuation<Object>) (Object) k).complete(1)))
        .contains("step 0 (begin) completed with java.lang.Integer");
  }

  @Test
  void aSecondTransitionNamesTheStep() {
    assertThat(
            messageOf(k -> {
              k.complete();
              k.complete();
            }))
        .contains("step 0 (begin)");
  }

  @Test
  void aNullStepObjectIsRefused() {
    assertThat(assertThrows(NullPointerException.class, () -> new StepClassTest_RouterTask(null)))
        .hasMessageThat()
        .contains("RouterTask");
  }

  @Test
  void aResultParameterReceivesAFailure() {
    assertThat(
            run(
                route(
                    k -> k.await(CompletableFuture.failedFuture(failure), Router.RECOVER),
                    (k, result) -> k.complete(result.failure().getMessage()))))
        .isEqualTo("broken");
  }

  @Test
  void afterACancellationAStepMayOnlyEndTheTask() {
    run(StepClassTestTasks.cancelled(this));
  }

  @Suspend
  void cancelled() throws Exception {
    Consumer<Continuation<String>> sleep = k -> k.delay(ofDays(1), Router.RECOVER);
    String ended =
        withTimeoutOrNull(
            ofMillis(1), () -> await(route(sleep, (k, result) -> k.complete("partial"))));
    String wentOn =
        withTimeoutOrNull(
            ofMillis(1), () -> await(route(sleep, (k, result) -> k.resume(Router.COUNT, 1))));
    assertThat(ended).isEqualTo("partial");
    assertThat(wentOn).isNull();
  }

  @Suspend
  static int slowSum(int a, int b) {
    delay(5);
    return a + b;
  }

  @Test
  void aStepAwaitsASuspendingMethod() {
    assertThat(
            run(
                route(
                    k -> k.await(StepClassTestTasks.slowSum(400, 20), Router.COUNT),
                    (k, result) -> {})))
        .isEqualTo("count 420");
  }
}
