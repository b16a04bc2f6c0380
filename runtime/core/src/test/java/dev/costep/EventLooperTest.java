package dev.costep;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static dev.costep.Coroutines.runBlocking;
import static dev.costep.TestTasks.after;
import static dev.costep.TestTasks.cleaningUp;
import static dev.costep.TestTasks.doing;
import static dev.costep.TestTasks.failing;
import static dev.costep.TestTasks.forever;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class EventLooperTest extends OnVirtualTime {
  @Test
  void timersRunByDeadlineAndTiesInTheOrderSet() {
    record Planned(int deadline, int order) {}
    var random = new Random(1);
    List<Planned> kept = new ArrayList<>();
    List<Planned> fired = new ArrayList<>();
    List<Job> dropped = new ArrayList<>();
    for (int i = 0; i < 5_000; i++) {
      var timer = new Planned(1 + random.nextInt(50), i);
      Job job =
          scope.launch(
              after(
                  timer.deadline(),
                  k -> {
                    fired.add(timer);
                    k.complete();
                  }));
      if (random.nextInt(10) == 0) {
        kept.add(timer);
      } else {
        dropped.add(job);
      }
    }
    looper.tick();
    Collections.shuffle(dropped, random);
    dropped.forEach(Job::cancel);
    settle();
    kept.sort(Comparator.comparingInt(Planned::deadline));
    assertThat(fired).isEqualTo(kept);
  }

  @Test
  void aTickRunsOnlyWhatWasReady() {
    scope.launch(
        ContinuationTask.of(k -> {
          log.add(k.step());
          k.resume(k.step() + 1);
        }));
    scope.launch(after(20, k -> log.add("timer")));
    looper.tick();
    looper.tick(ofMillis(16));
    assertThat(log).containsExactly(0, 1).inOrder();
    looper.tick(ofMillis(16));
    assertThat(log).containsExactly(0, 1, 2, "timer").inOrder();
  }

  @Test
  void runWaitsOnlyForStartedRootsAndDoesNotRethrow() {
    Job lazy = looper.launchLazy(forever());
    Job scoped = scope.launch(forever());
    Deferred<Void> failed = looper.async(failing(5, failure));
    looper.run();
    assertThat(failed.result().failure()).isSameInstanceAs(failure);
    assertThat(lazy.isCompleted() || scoped.isCompleted()).isFalse();
    looper.close();
    assertThat(lazy.isCompleted() && scoped.isCompleted()).isTrue();
  }

  @Test
  void runBlockingWrapsOnlyACheckedFailureThatIsNotNamed() {
    var wrapped =
        assertThrows(CompletionException.class, () -> looper.runBlocking(failing(1, failure)));
    assertThat(wrapped).hasCauseThat().isSameInstanceAs(failure);
    assertThat(
            assertThrows(
                IOException.class,
                () -> looper.runBlocking(failing(1, failure), IOException.class)))
        .isSameInstanceAs(failure);
    assertThrows(AssertionError.class, () -> looper.runBlocking(failing(1, new AssertionError())));
  }

  @Test
  void runBlockingInsideACoroutineIsRefusedExceptOnIo() {
    assertThat(failureOf(doing(() -> runBlocking(forever()))))
        .hasMessageThat()
        .contains("runBlocking");
    Dispatchers.io().async(doing(() -> runBlocking(doing(() -> log.add("ran"))))).toFuture().join();
    assertThat(log).containsExactly("ran");
  }

  @Test
  void aLooperHasOneDriver() {
    assertThat(failureOf(doing(looper::tick))).hasMessageThat().contains("already being run");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptCancelsCleansUpAndIsRestored(boolean asRoot) {
    Thread driver = Thread.currentThread();
    ContinuationTask<Void> task =
        cleaningUp(k -> new Thread(driver::interrupt).start(), () -> log.add("closed"));
    assertThrows(
        CancellationException.class,
        () -> {
          if (asRoot) {
            looper.launch(task);
            looper.run();
          } else {
            runBlocking(task);
          }
        });
    assertThat(Thread.interrupted()).isTrue();
    assertThat(log).containsExactly("closed");
  }

  @Test
  void theVirtualClockStandsStillWhileAJobIsAway() {
    scope.launch(
        after(
            1,
            k -> {
              log.add("timer");
              k.complete();
            }));
    scope.launch(
        Dispatchers.cpu(),
        after(
            20,
            k -> {
              log.add(looper.now());
              k.complete();
            }));
    settle();
    assertThat(log).containsExactly(Duration.ZERO, "timer").inOrder();
  }

  @Test
  void aLooperHostedOnVirtualTimeSharesThatClock() {
    try (var hosted = new EventLooper(looper)) {
      hosted.launch();
      Job job = scope.launch(hosted, after(60_000, k -> k.complete()));
      looper.runBlocking(JobTasks.join(job));
      assertThat(looper.now()).isEqualTo(ofSeconds(60));
    }
  }

  @Test
  void advanceByNeverPassesItsTarget() {
    scope.launch(after(1_000_000, k -> k.complete()));
    for (int round = 1; round <= 20_000; round++) {
      scope.launch(Dispatchers.cpu(), doing(() -> {}));
      looper.advanceBy(ofMillis(1));
      assertThat(looper.now()).isEqualTo(ofMillis(round));
    }
  }

  @Test
  void onlyAVirtualClockMovesAndOnlyForwards() {
    assertThrows(IllegalArgumentException.class, () -> looper.advanceBy(ofMillis(-1)));
    try (var real = new EventLooper()) {
      assertThrows(IllegalStateException.class, () -> real.advanceBy(ofMillis(1)));
      assertThrows(IllegalStateException.class, real::launch);
    }
  }

  @Test
  void closeWithALimitReturnsTheJobsThatAreLeft() {
    var gate = new CountDownLatch(1);
    var blocked = new CompletableFuture<Void>();
    Job stuck = looper.launch(parentBlockedOnIo(blocked, gate));
    looper.tick();
    blocked.join();
    assertThat(looper.close(ofMillis(1))).containsExactly(stuck);
    gate.countDown();
  }

  private static ContinuationTask<Void> parentBlockedOnIo(
      CompletableFuture<Void> blocked, CountDownLatch gate) {
    return ContinuationTask.of(k ->
        k.scope()
            .launch(
                Dispatchers.io(),
                doing(() -> {
                  blocked.complete(null);
                  awaitUninterruptibly(gate);
                })));
  }

  @Test
  void aLooperCanBeClosedByItsOwnJobOnAnyDispatcher() {
    scope.launch(cleaningUp(k -> {}, () -> log.add("closed")));
    looper.launch(
        ContinuationTask.of(k -> k.scope().launch(Dispatchers.io(), doing(looper::close))));
    looper.run();
    assertThat(log).containsExactly("closed");
  }

  @Test
  void aHostedLooperRunsOnItsHostOnceLaunched() throws InterruptedException {
    ExecutorService executor = Executors.newSingleThreadExecutor(task -> new Thread(task, "host"));
    try (var hosted = new EventLooper(Dispatcher.from(executor))) {
      for (int millis : new int[] {0, 3}) {
        hosted.launch(
            after(
                millis,
                k -> {
                  log.add(Thread.currentThread().getName() + millis);
                  k.complete();
                }));
      }
      assertThat(log).isEmpty();
      hosted.launch();
      hosted.join();
    }
    executor.shutdown();
    assertThat(log).containsExactly("host0", "host3").inOrder();
  }
}
