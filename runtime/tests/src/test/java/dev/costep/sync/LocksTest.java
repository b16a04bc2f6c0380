package dev.costep.sync;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.tryWithin;
import static dev.costep.Coroutines.yieldNow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.FixedDispatcher;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.jobs.Scenario;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LocksTest extends Scenario {
  private final Mutex mutex = new Mutex();
  private final List<Integer> order = new ArrayList<>();

  @Test
  void theLockPassesInOrderOfArrivalAndNobodyOvertakes() {
    run(LocksTestTasks.theLockPassesInOrderOfArrivalAndNobodyOvertakesBody(this));
  }

  @Suspend
  void theLockPassesInOrderOfArrivalAndNobodyOvertakesBody() {
    mutex.lock();
    List<Job> jobs = new ArrayList<>();
    for (int id : List.of(0, 1, 2, 3)) {
      jobs.add(
          launch(() ->
              mutex.withLock(() -> {
                delay(10 - id);
                order.add(id);
              })));
    }
    delay(1);
    jobs.get(1).cancel();
    mutex.unlock();
    assertThat(mutex.tryLock()).isFalse();
    mutex.withLock(() -> order.add(4));
    assertThat(order).containsExactly(0, 2, 3, 4).inOrder();
    assertThat(mutex.isLocked()).isFalse();
  }

  @Test
  void aWaiterCancelledAfterTheHandOverHasTheLock() {
    run(LocksTestTasks.aWaiterCancelledAfterTheHandOverHasTheLockBody(this));
  }

  @Suspend
  void aWaiterCancelledAfterTheHandOverHasTheLockBody() {
    mutex.lock();
    Job waiter =
        launch(() ->
            mutex.withLock(() -> {
              order.add(1);
              yieldNow();
              order.add(2);
            }));
    delay(1);
    mutex.unlock();
    waiter.cancelAndJoin();
    assertThat(order).containsExactly(1);
    assertThat(mutex.isLocked()).isFalse();
  }

  @Test
  void aCancelledJobDoesNotGetAFreeLock() {
    run(LocksTestTasks.aCancelledJobDoesNotGetAFreeLockBody(this));
  }

  @Suspend
  void aCancelledJobDoesNotGetAFreeLockBody() {
    launch(
            () -> {
              currentJob().cancel();
              mutex.lock();
            })
        .join();
    assertThat(mutex.isLocked()).isFalse();
  }

  @Test
  void aResultOrFailureComesOutAndThePermitBack() {
    run(LocksTestTasks.aResultOrFailureComesOutAndThePermitBackBody(this));
  }

  @Suspend
  void aResultOrFailureComesOutAndThePermitBackBody() {
    Permits permits = new Permits(2);
    assertThat(permits.withPermit(() -> permits.available())).isEqualTo(1);
    assertThat(
            mutex.withLock(() -> {
              delay(1);
              return "late";
            }))
        .isEqualTo("late");
    assertFails(
        AssertionError.class,
        () ->
            permits.withPermit(() -> {
              throw new AssertionError();
            }));
    assertFails(
        IOException.class,
        () ->
            permits.withPermit(() -> {
              delay(1);
              throw new IOException();
            }));
    assertThat(permits.available()).isEqualTo(2);
  }

  @Test
  void aLongQueueIsHandedOnWithoutRecursion() {
    run(LocksTestTasks.aLongQueueIsHandedOnWithoutRecursionBody(this));
  }

  @Suspend
  void aLongQueueIsHandedOnWithoutRecursionBody() {
    AtomicInteger served = new AtomicInteger();
    mutex.lock();
    coroutineScope(() -> {
      for (int i = 0; i < 100_000; i++) {
        launch(() -> mutex.withLock(() -> served.incrementAndGet()));
      }
      delay(1);
      mutex.unlock();
    });
    assertThat(served.get()).isEqualTo(100_000);
  }

  @Test
  void unlockingInsideWithLockHidesNoFailure() {
    run(LocksTestTasks.unlockingInsideWithLockHidesNoFailureBody(this));
  }

  @Suspend
  void unlockingInsideWithLockHidesNoFailureBody() {
    IOException failure =
        assertFails(
            IOException.class,
            () ->
                mutex.withLock(() -> {
                  mutex.unlock();
                  throw new IOException();
                }));
    assertThat(failure.getSuppressed()).hasLength(1);
    assertFails(IllegalStateException.class, () -> mutex.withLock(() -> mutex.unlock()));
  }

  @Test
  void misuseIsRefusedAndChangesNothing() {
    assertThat(assertThrows(IllegalStateException.class, mutex::unlock))
        .hasMessageThat()
        .contains("not locked");
    assertThat(mutex.tryLock()).isTrue();
    assertThat(mutex.tryLock()).isFalse();
    Permits permits = new Permits(2, 1);
    permits.release();
    assertThrows(IllegalStateException.class, permits::release);
    assertThat(permits.available()).isEqualTo(2);
    assertThrows(IllegalArgumentException.class, () -> new Permits(0));
    assertThrows(IllegalArgumentException.class, () -> new Permits(1, 2));
    assertThrows(IllegalArgumentException.class, () -> new Permits(1, -1));
  }

  @Test
  void everyPermitComesBackFromRacesWithTimeouts() throws Exception {
    race(5_000);
  }

  @Test
  @Tag("soak")
  void everyPermitComesBackFromManyRaces() throws Exception {
    race(500_000);
  }

  private static void race(int rounds) throws Exception {
    Permits permits = new Permits(2);
    try (FixedDispatcher pool = new FixedDispatcher(4)) {
      pool.async(LocksTestTasks.contend(permits, rounds)).toFuture().get(5, TimeUnit.MINUTES);
    }
    assertThat(permits.available()).isEqualTo(2);
  }

  @Suspend
  static void contend(Permits permits, int rounds) {
    AtomicInteger inside = new AtomicInteger();
    for (int seed = 0; seed < 8; seed++) {
      Random random = new Random(seed);
      launch(() -> {
        for (int i = 0; i < rounds; i++) {
          tryWithin(
              Duration.ofNanos(1 + random.nextInt(30_000)),
              () ->
                  permits.withPermit(() -> {
                    try {
                      assertThat(inside.incrementAndGet()).isAtMost(2);
                      yieldNow();
                    } finally {
                      inside.decrementAndGet();
                    }
                  }));
        }
      });
    }
  }
}
