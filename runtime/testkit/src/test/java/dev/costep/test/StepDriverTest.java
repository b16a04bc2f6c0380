package dev.costep.test;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.Continuation;
import dev.costep.CoroutinesTasks;
import dev.costep.Result;
import dev.costep.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class StepDriverTest {
  static class Order implements AutoCloseable {
    final List<String> log = new ArrayList<>();
    final CompletableFuture<String> payment = new CompletableFuture<>();

    @Step(0)
    void open(Continuation<String> k) {
      log.add("open");
      k.await(CompletableFuture.completedFuture(7), 1);
    }

    @Step(1)
    void reserve(Continuation<String> k, int items) {
      log.add("reserve " + items);
      k.delay(Duration.ofHours(1), 2);
    }

    @Step(2)
    void charge(Continuation<String> k) {
      k.await(payment, 3);
    }

    @Step(3)
    void ship(Continuation<String> k, Result<String> paid) {
      log.add("ship " + paid.isSuccess());
      k.complete(paid.get());
    }

    @Override
    public void close() {
      log.add("closed");
    }
  }

  private final Order order = new Order();
  private final StepDriver<String> driver = StepDriver.of(new StepDriverTest_OrderTask(order));

  @Test
  void runsOneStepAtATimeEvenIfAWaitIsOverAtOnce() {
    assertThat(order.log).isEmpty();
    assertThat(driver.step()).isEqualTo(0);
    assertThat(order.log).containsExactly("open");
    assertThat(driver.isWaiting()).isFalse();
    assertThat(driver.step()).isEqualTo(1);
    assertThat(driver.isWaiting()).isTrue();
    assertThat(driver.now()).isEqualTo(Duration.ZERO);
    assertThat(driver.nextStep()).isEqualTo(2);
    assertThat(driver.now()).isEqualTo(Duration.ofHours(1));
    driver.step();
    order.payment.complete("paid");
    assertThat(driver.finish()).isEqualTo("paid");
    assertThat(order.log).containsExactly("open", "reserve 7", "ship true", "closed").inOrder();
    assertThat(assertThrows(AssertionError.class, driver::step))
        .hasMessageThat()
        .contains("has ended");
    driver.close();
  }

  @Test
  void aHeldStepStillGetsItsFailedResult() {
    IllegalStateException declined = new IllegalStateException("declined");
    order.payment.completeExceptionally(declined);
    driver.runTo(3);
    assertThat(order.log).doesNotContain("ship false");
    assertThat(assertThrows(IllegalStateException.class, driver::finish))
        .isSameInstanceAs(declined);
    assertThat(order.log).contains("ship false");
    driver.close();
  }

  @Test
  void closeThrowsAFailureThatTheTestNeverSaw() {
    order.payment.completeExceptionally(new IllegalStateException("declined"));
    driver.runTo(3);
    driver.step();
    assertThat(assertThrows(AssertionError.class, driver::close))
        .hasMessageThat()
        .contains("declined");
  }

  @Test
  void cancellingRunsAResultStep() {
    driver.runTo(2);
    driver.step();
    driver.cancel();
    assertThat(order.log).containsAtLeast("ship false", "closed").inOrder();
    assertThat(driver.job().isCancelled()).isTrue();
    driver.close();
  }

  @Test
  void closingEndsAHeldTaskWithoutRunningIt() {
    driver.close();
    assertThat(order.log).containsExactly("closed");
  }

  @Test
  void aWaitThatNeverEndsNamesItsStep() {
    assertThat(assertThrows(AssertionError.class, driver::finish))
        .hasMessageThat()
        .containsMatch("(?s)Deadlock.*Order.ship");
    driver.close();
  }

  @Test
  void refusesATaskWithoutSteps() {
    assertThrows(IllegalArgumentException.class, () -> StepDriver.of(CoroutinesTasks.yieldNow()));
  }
}
