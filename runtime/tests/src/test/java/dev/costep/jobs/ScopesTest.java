package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.asyncLazy;
import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.awaitAll;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.blocking;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.forEachConcurrent;
import static dev.costep.Coroutines.joinAll;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.mapConcurrent;
import static dev.costep.Coroutines.nonCancellable;
import static dev.costep.Coroutines.now;
import static dev.costep.Coroutines.race;
import static dev.costep.Coroutines.supervisorScope;
import static dev.costep.Coroutines.tryWithin;
import static dev.costep.Coroutines.withTimeout;
import static dev.costep.Coroutines.withTimeoutOrNull;
import static dev.costep.Coroutines.yieldNow;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.costep.CompletableDeferred;
import dev.costep.Deferred;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.TimedOutException;
import dev.costep.ValueBlock;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

final class ScopesTest extends Scenario {
  @Suspend
  private void launchesAndReturns(boolean fails) throws IOException {
    launch(() -> {
      delay(30);
      if (fails) {
        throw failure;
      }
    });
  }

  @Test
  void aMethodThatLaunchesIsAScope() {
    run(ScopesTestTasks.methodScope(this));
  }

  @Suspend
  void methodScope() throws Exception {
    launchesAndReturns(false);
    assertThat(now()).isEqualTo(ofMillis(30));
    assertThat(thrownBy(() -> launchesAndReturns(true))).isSameInstanceAs(failure);
    assertThat(currentJob().isActive()).isTrue();
  }

  @Test
  void aLaunchInAnOrdinaryLambdaJoinsTheScopeAroundIt() {
    run(ScopesTestTasks.launchInLambda(this));
  }

  @Suspend
  void launchInLambda() throws Exception {
    coroutineScope(() -> {
      List.of(20, 10)
          .forEach(millis ->
              launch(() -> {
                delay(millis);
                log.add(millis);
              }));
    });
    assertThat(log).containsExactly(10, 20).inOrder();
  }

  @Test
  void aFailureInCleanUpBeatsTheCancellation() {
    run(ScopesTestTasks.cleanUpFails(this));
  }

  @Suspend
  void cleanUpFails() throws Exception {
    launch(() ->
            supervisorScope(() -> {
              launch(() -> {
                try {
                  awaitCancellation();
                } finally {
                  fail();
                }
              });
              delay(1);
              currentJob().cancel();
            }))
        .join();
    assertThat(takeReports()).containsExactly(failure);
  }

  @Test
  void aFailureToCloseIsReportedUnderAUsersOwnCauseToo() {
    run(ScopesTestTasks.ownCause(this));
  }

  @Suspend
  void ownCause() throws Exception {
    Job job =
        launch(() -> {
          try (AutoCloseable resource = this::fail) {
            awaitCancellation();
          }
        });
    yieldNow();
    job.cancel(new CancellationException("enough"));
    job.join();
    assertThat(takeReports()).containsExactly(failure);
  }

  private void fail() throws IOException {
    throw failure;
  }

  @Test
  void aResourceThatFailsToCloseDuringCancellationIsReported() {
    run(ScopesTestTasks.resourceFails(this));
  }

  @Suspend
  void resourceFails() throws Exception {
    boolean inTime =
        tryWithin(
            ofMillis(5),
            () -> {
              try (AutoCloseable resource = this::fail) {
                awaitCancellation();
              }
            });
    assertThat(inTime).isFalse();
    assertThat(takeReports()).containsExactly(failure);
  }

  @Test
  void cancellationIsStickyExceptInNonCancellable() {
    run(ScopesTestTasks.sticky(this));
  }

  @Suspend
  void sticky() throws Exception {
    Job job =
        launch(() -> {
          currentJob().cancel();
          log.add(thrownBy(() -> delay(0)) instanceof CancellationException);
          log.add(thrownBy(() -> yieldNow()) instanceof CancellationException);
          log.add(
              thrownBy(() -> await(CompletableFuture.completedFuture(1)))
                  instanceof CancellationException);
          log.add(thrownBy(() -> joinAll()) instanceof CancellationException);
          log.add(thrownBy(() -> blocking(() -> log.add("ran"))) instanceof CancellationException);
          nonCancellable(() -> {
            launch(() -> delay(7));
          });
        });
    job.join();
    assertThat(log).containsExactly(true, true, true, true, true);
    assertThat(now()).isEqualTo(ofMillis(7));
  }

  @Test
  void anOuterTimeoutIsNotMistakenForAnInnerOne() {
    run(ScopesTestTasks.nestedTimeouts(this));
  }

  @Suspend
  void nestedTimeouts() throws Exception {
    Throwable thrown =
        thrownBy(() ->
            withTimeout(
                ofMillis(10),
                () -> {
                  log.add(tryWithin(ofMillis(4), () -> awaitCancellation()));
                  log.add(tryWithin(ofMillis(6), () -> awaitCancellation()));
                }));
    assertThat(thrown).isInstanceOf(TimedOutException.class);
    assertThat(log).containsExactly(false);
  }

  @Test
  void anInnerTimeoutIsNotSwallowedByAnOuterOrNull() {
    run(ScopesTestTasks.innerTimeout(this));
  }

  @Suspend
  void innerTimeout() throws Exception {
    Throwable thrown =
        thrownBy(() ->
            tryWithin(ofMillis(10), () -> withTimeout(ofMillis(4), () -> awaitCancellation())));
    assertThat(thrown).isInstanceOf(TimedOutException.class);
  }

  @Test
  void aLimitOfZeroRunsNothingAndAHugeOneNeverExpires() {
    run(ScopesTestTasks.limits(this));
  }

  @Suspend
  void limits() throws Exception {
    assertThat(tryWithin(ofMillis(-1), () -> log.add("ran"))).isFalse();
    assertThat(tryWithin(ofSeconds(Long.MAX_VALUE), () -> delay(ofDays(36_500)))).isTrue();
    assertThat(log).isEmpty();
  }

  @Test
  void aLateResultIsKeptUnlessAChildWasCutShort() {
    run(ScopesTestTasks.lateResults(this));
  }

  @Suspend
  void lateResults() throws Exception {
    String kept =
        withTimeoutOrNull(
            ofMillis(5),
            () -> {
              nonCancellable(() -> delay(10));
              return "kept";
            });
    String partial =
        withTimeoutOrNull(
            ofMillis(5),
            () -> {
              launch(() -> delay(10));
              return "partial";
            });
    assertThat(kept).isEqualTo("kept");
    assertThat(partial).isNull();
  }

  @Test
  void awaitingCancelledWorkIsAFailure() {
    run(ScopesTestTasks.cancelledWork(this));
  }

  @Suspend
  void cancelledWork() throws Exception {
    var deferred = CompletableDeferred.<String>of();
    var future = new CompletableFuture<String>();
    deferred.cancel();
    future.cancel(false);
    List<Throwable> all =
        List.of(
            thrownBy(() -> deferred.await()),
            thrownBy(() -> await(future)),
            thrownBy(() -> awaitAll(List.of(deferred))));
    for (Throwable thrown : all) {
      assertThat(thrown).isInstanceOf(CompletionException.class);
      assertThat(thrown).hasCauseThat().isInstanceOf(CancellationException.class);
    }
  }

  @Test
  void awaitAllKeepsTheOrderAndFailsFast() {
    run(ScopesTestTasks.awaitsAll(this));
  }

  @Suspend
  void awaitsAll() throws Exception {
    assertThat(awaitAll(List.of(async(() -> answer(9)), asyncLazy(() -> answer(1)))))
        .containsExactly(9, 1)
        .inOrder();
    supervisorScope(() -> {
      Deferred<Integer> slow = async(() -> answer(1_000));
      Deferred<Integer> broken = async(() -> answer(-1));
      assertThat(thrownBy(() -> awaitAll(List.of(slow, broken)))).isSameInstanceAs(failure);
      assertThat(now()).isEqualTo(ofMillis(10));
    });
  }

  /** Takes that long, and fails if it is negative. */
  @Suspend
  private int answer(int millis) throws IOException {
    delay(Math.abs(millis));
    if (millis < 0) {
      throw millis == -1 ? failure : new IOException("after " + -millis);
    }
    return millis;
  }

  @Test
  void raceGivesTheFirstSuccessOrElseEveryFailure() {
    run(ScopesTestTasks.races(this));
  }

  @Suspend
  void races() throws Exception {
    int winner = race(() -> answer(-2), () -> answer(50), () -> answer(5));
    assertThat(winner).isEqualTo(5);
    assertThat(now()).isEqualTo(ofMillis(5));
    assertThat(thrownBy(() -> race(() -> answer(-3), () -> answer(-1)))).isSameInstanceAs(failure);
    assertThat(failure.getSuppressed()[0]).hasMessageThat().isEqualTo("after 3");
    assertThat(thrownBy(() -> race(List.<ValueBlock<String, IOException>>of())))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void mapConcurrentKeepsOrderAndLimitAndFailsFast() {
    run(ScopesTestTasks.maps(this));
  }

  @Suspend
  void maps() throws Exception {
    assertThat(mapConcurrent(List.of(30, 10, 10, 20), 2, millis -> answer(millis)))
        .containsExactly(30, 10, 10, 20)
        .inOrder();
    assertThat(now()).isEqualTo(ofMillis(40));
    Throwable thrown =
        thrownBy(() ->
            forEachConcurrent(
                List.of(500, -1, 7),
                2,
                millis -> {
                  log.add(millis);
                  answer(millis);
                }));
    assertThat(thrown).isSameInstanceAs(failure);
    assertThat(log).containsExactly(500, -1);
    assertThat(thrownBy(() -> mapConcurrent(List.of(1), 0, millis -> millis)))
        .hasMessageThat()
        .contains("at least 1");
  }

  @Test
  void eachMappedCallIsAScope() {
    run(ScopesTestTasks.mappedScopes(this));
  }

  @Suspend
  void mappedScopes() throws Exception {
    forEachConcurrent(List.of(10, 20), 1, millis -> launch(() -> delay(millis)));
    assertThat(now()).isEqualTo(ofMillis(30));
  }

  @Suspend
  private int nest(int depth) {
    return depth == 0 ? 0 : 1 + withTimeout(ofDays(1), () -> nest(depth - 1));
  }

  @Test
  void scopesNestWithoutOverflow() {
    run(ScopesTestTasks.deepScopes(this));
  }

  @Suspend
  void deepScopes() throws Exception {
    assertThat(nest(50_000)).isEqualTo(50_000);
  }
}
