package dev.costep;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.TestTasks.after;
import static dev.costep.TestTasks.cleaningUp;
import static dev.costep.TestTasks.failing;
import static dev.costep.TestTasks.forever;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

final class JobTreeTest extends OnVirtualTime {
  private static final int DEEP = 200_000;

  /** A job's row of the state table. */
  private static String flags(Job job) {
    return (job.isActive() ? "A" : "-")
        + (job.isCompleted() ? "D" : "-")
        + (job.isCancelled() ? "C" : "-");
  }

  private static ContinuationTask<Void> parentOf(ContinuationTask<?>... children) {
    return ContinuationTask.of(k -> {
      Arrays.stream(children).forEach(k.scope()::launch);
      k.complete();
    });
  }

  @Test
  void aJobPassesThroughTheStates() {
    Job job = scope.launchLazy(parentOf(forever()));
    log.add(flags(job));
    assertThat(job.start()).isTrue();
    assertThat(job.start()).isFalse();
    settle();
    log.add(flags(job));
    job.cancel();
    log.add(flags(job));
    settle();
    log.add(flags(job));
    assertThat(log).containsExactly("---", "A--", "--C", "-DC").inOrder();
  }

  @Test
  void aCompletedJobIgnoresCancel() {
    CompletableJob job = Job.create();
    assertThrows(IllegalStateException.class, job::getCancellationException);
    assertThat(job.complete()).isTrue();
    job.cancel();
    assertThat(job.completeExceptionally(failure)).isFalse();
    assertThat(flags(job)).isEqualTo("-D-");
  }

  @Test
  void aChildOfACancellingParentIsCancelledAndWaitedFor() {
    scope.launch(forever());
    settle();
    scope.cancel();
    Job late =
        scope.launch(cleaningUp(k -> log.add("ran"), () -> log.add(scope.job().isCompleted())));
    assertThat(flags(late)).isEqualTo("--C");
    settle();
    assertThat(log).containsExactly(false);
    assertThat(flags(scope.job())).isEqualTo("-DC");
  }

  @Test
  void aLaunchInAScopeThatCancellationHasEndedIsOverAtOnce() {
    scope.cancel();
    Job late = scope.launch(cleaningUp(k -> log.add("ran"), () -> log.add("closed")));
    assertThat(flags(late)).isEqualTo("-DC");
    assertThat(log).containsExactly("closed");
  }

  @Test
  void aCompletedScopeRefusesWorkAndClosesIt() {
    CompletableJob parent = Job.create();
    parent.complete();
    assertThrows(
        IllegalStateException.class,
        () -> Scope.of(parent, context).launch(cleaningUp(k -> {}, () -> log.add("closed"))));
    assertThrows(IllegalStateException.class, () -> Job.create(parent));
    assertThat(log).containsExactly("closed");
  }

  @Test
  void aCancelledChildLeavesItsFamilyAlone() {
    Job parent =
        scope.launch(
            parentOf(failing(1, new CancellationException()), after(9, k -> k.complete())));
    settle();
    assertThat(flags(parent)).isEqualTo("-D-");
  }

  @Test
  void theFirstFailureWinsAndIsReportedOnce() {
    var later = new IllegalStateException("later");
    scope.launch(
        parentOf(
            parentOf(
                cleaningUp(
                    k -> {},
                    () -> {
                      throw later;
                    })),
            parentOf(failing(5, failure))));
    settle();
    assertThat(takeReports()).containsExactly(failure);
    assertThat(failure.getSuppressed()).asList().containsExactly(later);
    assertThat(scope.job().isActive()).isTrue();
  }

  @Test
  void aLaterFailureIsReportedIfTheFirstCannotHoldIt() {
    final class Bare extends RuntimeException {
      Bare() {
        super("bare", null, false, false);
      }
    }
    var first = new Bare();
    var later = new IllegalStateException("later");
    scope.launch(
        parentOf(
            cleaningUp(
                k -> {},
                () -> {
                  throw later;
                }),
            failing(5, first)));
    settle();
    assertThat(takeReports()).containsExactly(first, later);
  }

  @Test
  void aParentWithNoBodyFailsButLeavesTheReportToItsChild() {
    Scope strict = Scope.of(Job.create(), context);
    Job sibling = strict.launch(forever());
    strict.launch(failing(1, failure));
    settle();
    assertThat(sibling.getCancellationException()).hasCauseThat().isSameInstanceAs(failure);
    assertThat(flags(strict.job())).isEqualTo("-DC");
    assertThat(takeReports()).containsExactly(failure);
  }

  @Test
  void anUnreadAsyncFailureIsReportedWhenItsScopeEnds() {
    Deferred<Void> unread = scope.async(failing(1, failure));
    Deferred<Void> read = scope.async(failing(1, new IOException("read")));
    settle();
    assertThat(read.result().isSuccess()).isFalse();
    assertThat(takeReports()).isEmpty();
    scope.cancel();
    assertThat(takeReports()).containsExactly(failure);
    assertThat(unread.isCancelled()).isTrue();
  }

  @Test
  void anUnreadAsyncFailureIsReportedWhenItsJobIsCollected() throws InterruptedException {
    var reported = new LinkedBlockingQueue<Throwable>();
    scope.async(Context.onFailure(reported::add), failing(1, failure));
    settle();
    Throwable report;
    do {
      System.gc();
      report = reported.poll(100, TimeUnit.MILLISECONDS);
    } while (report == null);
    assertThat(report).isSameInstanceAs(failure);
  }

  @Test
  void aFailureThatCancelsItsReaderInAwaitAllIsReportedOnce() {
    Scope strict = Scope.of(Job.create(), context);
    Deferred<Void> broken = strict.async(failing(1, failure));
    strict.launch(CoroutinesTasks.awaitAll(List.of(broken)));
    settle();
    assertThat(takeReports()).containsExactly(failure);
  }

  @Test
  void lazyAndBackgroundChildrenEndWithTheRest() {
    looper.runBlocking(
        ContinuationTask.of(k -> {
          k.scope().launchLazy(cleaningUp(c -> log.add("ran"), () -> log.add(looper.now())));
          k.scope().launchBackground(cleaningUp(c -> {}, () -> log.add(looper.now())));
          k.scope().child().launch(cleaningUp(c -> {}, () -> log.add(looper.now())));
          k.scope().launch(after(40, c -> c.complete()));
          k.complete();
        }));
    assertThat(log).containsExactly(ofMillis(40), ofMillis(40), ofMillis(40));
  }

  @Test
  void cancelChildrenSparesTheParent() {
    Job child = scope.launch(forever());
    scope.job().cancelChildren();
    settle();
    assertThat(flags(child) + flags(scope.job())).isEqualTo("-DCA--");
    assertThat(scope.job().children()).isEmpty();
  }

  @Test
  void aHandlerThatThrowsIsReportedAndTheOthersRun() {
    var thrown = new IllegalStateException("handler");
    Job job = scope.launch(after(1, k -> k.complete()));
    job.invokeOnCompletion(cause -> {
      throw thrown;
    });
    job.invokeOnCompletion(cause -> log.add("disposed")).dispose();
    job.invokeOnCompletion(cause -> log.add("cause " + cause));
    settle();
    job.invokeOnCompletion(cause -> log.add("late"));
    job.invokeOnCompletion(false, false, cause -> log.add("not asked for"));
    assertThat(log).containsExactly("cause null", "late").inOrder();
    assertThat(takeReports()).containsExactly(thrown);
  }

  @Test
  void aHandlerOfAScopeReportsToThatScopesContext() {
    var thrown = new IllegalStateException("handler");
    scope
        .child()
        .job()
        .invokeOnCompletion(cause -> {
          throw thrown;
        });
    scope
        .job()
        .invokeOnCompletion(cause -> {
          throw thrown;
        });
    scope.cancel();
    assertThat(takeReports()).containsExactly(thrown, thrown);
  }

  @Test
  void aCancellingHandlerRunsOnceBeforeCleanUp() {
    var cause = new CancellationException("enough");
    Job job = scope.launch(cleaningUp(k -> {}, () -> log.add("clean-up")));
    job.invokeOnCompletion(true, true, log::add);
    settle();
    job.cancel(cause);
    settle();
    assertThat(log).containsExactly(cause, "clean-up").inOrder();
  }

  @Test
  void aFutureCarriesTheOutcomeOneWayAndCancellationTheOther() {
    var value = scope.async(TestTasks.<String>after(1, k -> k.complete("done"))).toFuture();
    var failed = scope.async(failing(1, failure)).toFuture();
    Job job = scope.launch(forever());
    job.toFuture().cancel(false);
    settle();
    assertThat(value.join()).isEqualTo("done");
    assertThat(assertThrows(CompletionException.class, failed::join))
        .hasCauseThat()
        .isSameInstanceAs(failure);
    assertThat(flags(job)).isEqualTo("-DC");
    scope.cancel();
  }

  @Test
  void aScopeNeedsADispatcher() {
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> Scope.create(Context.named("ui"))))
        .hasMessageThat()
        .contains("dispatcher");
  }

  @Test
  void aDumpFoldsIdenticalChildren() {
    for (int i = 0; i < 3; i++) {
      scope.launch(Context.named("poller"), forever());
    }
    settle();
    assertThat(scope.job().dump()).contains("3 x coroutine \"poller\" (active)");
  }

  @Test
  @Timeout(20)
  void aFailureClimbsADeepChainInLinearTime() {
    CompletableJob root = Job.create();
    CompletableJob leaf = root;
    for (int i = 0; i < DEEP; i++) {
      leaf = Job.create(leaf);
    }
    leaf.completeExceptionally(failure);
    assertThat(flags(root)).isEqualTo("-DC");
  }

  @Test
  void inlineLaunchesNestWithoutOverflow() {
    Job root = scope.launchInline(nestInline(DEEP));
    settle();
    assertThat(flags(root)).isEqualTo("-D-");
  }

  private static ContinuationTask<Void> nestInline(int depth) {
    return ContinuationTask.of(k -> {
      if (depth > 0) {
        k.scope().launchInline(nestInline(depth - 1));
      }
      k.complete();
    });
  }

  @Test
  void anInlineLaunchRunsUpToItsFirstWait() {
    scope.launchInline(
        ContinuationTask.of(k -> {
          log.add(k.step());
          if (k.step() == 0) {
            k.delay(ofMillis(1), 1);
          } else {
            k.complete();
          }
        }));
    log.add("returned");
    settle();
    assertThat(log).containsExactly(0, "returned", 1).inOrder();
  }
}
