package dev.costep.internal.job;

import dev.costep.internal.Durations;
import dev.costep.internal.Failure;
import dev.costep.internal.Then;
import dev.costep.spi.Carrier;
import dev.costep.spi.Frame;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The scope builders: each opens one kind of job and runs a body (see {@link Launcher}) in it. */
public final class Scopes {
  /** What a block that ran out of time gives its caller. */
  public enum OnTimeout {
    THROW,
    NULL,
    /** And true if it did not. */
    FALSE
  }

  private Scopes() {}

  public static @Nullable Object plain(Worker worker, Object body) {
    worker.checkDepth();
    worker.unopenedScopes++;
    return run(worker, body);
  }

  public static @Nullable Object supervised(Worker worker, Object body) {
    open(worker, JobState.SUPERVISOR);
    return run(worker, body);
  }

  public static @Nullable Object shielded(Worker worker, Object body) {
    open(worker, JobState.SHIELDED);
    return run(worker, body);
  }

  /** Runs a claimed task as a subroutine. That is a wait, so it throws at once if cancelled. */
  public static @Nullable Object await(Worker worker, Frame task) {
    Failure cancellation = worker.cancellation();
    return cancellation != null ? Worker.discardBody(task, cancellation) : plain(worker, task);
  }

  public static @Nullable Object timed(
      Worker worker, Duration limit, OnTimeout onTimeout, Object body) {
    long nanos = Durations.nanos(limit);
    worker.checkDepth();
    if (nanos == 0) {
      return Worker.discardBody(body, TimedScope.timedOut(worker, worker.job(), limit, onTimeout));
    }
    TimedScope scope = new TimedScope(worker.scope(), limit, onTimeout);
    scope.open();
    scope.arm(nanos);
    return run(worker, body);
  }

  public static @Nullable Object withSettings(Worker worker, Settings added, Object body) {
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      return Worker.discardBody(body, cancellation);
    }
    worker.checkDepth();
    BodyJob outer = worker.scope();
    ScopeJob scope = new ScopeJob(outer, outer.settings.inherit(added), 0);
    scope.open();
    if (!scope.settings.scheduler().takesOver(outer.settings.scheduler())) {
      return runAfter(worker, worker.hop(outer.settings), body);
    }
    worker.bind(scope);
    Failure refused = scope.cancellation();
    return refused == null
        ? run(worker, body)
        : worker.closeScope(Worker.discardBody(body, refused));
  }

  /** Runs the body on one thread of the current dispatcher. */
  public static @Nullable Object onOneThread(Worker worker, Object body) {
    Scheduler current = worker.job().settings.scheduler();
    Scheduler pinned = current.pin();
    if (pinned == current) {
      return worker.call(body);
    }
    return new Then() {
      @Override
      protected @Nullable Object resume(Carrier carrier, @Nullable Object outcome) {
        pinned.unpin();
        return outcome;
      }
    }.after(worker, withSettings(worker, Settings.on(pinned), body));
  }

  private static void open(Worker worker, int flags) {
    worker.checkDepth();
    BodyJob outer = worker.scope();
    new ScopeJob(outer, outer.settings, flags).open();
  }

  private static @Nullable Object run(Worker worker, Object body) {
    if (worker.nesting >= Worker.DEEP_NESTING) {
      return runAfter(worker, worker.bounce(), body);
    }
    worker.nesting++;
    return worker.exitScope(worker.call(body));
  }

  private static @Nullable Object runAfter(Worker worker, @Nullable Object pause, Object body) {
    Then start =
        new Then() {
          @Override
          protected @Nullable Object resume(Carrier carrier, @Nullable Object cancellation) {
            return cancellation != null
                ? Worker.discardBody(body, cancellation)
                : ((Worker) carrier).call(body);
          }
        };
    worker.nesting++;
    return worker.exitScope(start.after(worker, pause));
  }
}
