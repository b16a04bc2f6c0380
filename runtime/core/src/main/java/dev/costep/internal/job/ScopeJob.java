package dev.costep.internal.job;

import dev.costep.internal.Failure;
import dev.costep.internal.StackRoom;
import dev.costep.internal.Then;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** The job of a scope. Its body runs inside the coroutine that entered it. */
class ScopeJob extends BodyJob {
  /** Suspended frames live on the heap, so this is what stops runaway recursion. */
  static final int DEEPEST = 500_000;

  final BodyJob outer;
  private final Coroutine coroutine;
  private final int depth;

  ScopeJob(BodyJob outer, Settings settings, int flags) {
    super(settings, flags | JobState.CALLED);
    this.outer = outer;
    this.coroutine = outer.coroutine();
    this.depth = outer instanceof ScopeJob scope ? scope.depth + 1 : 1;
  }

  @Override
  final Coroutine coroutine() {
    return coroutine;
  }

  final int depth() {
    return depth;
  }

  /** Makes this the innermost job of its coroutine. */
  final void open() {
    StackRoom.require();
    Completing.attach(this, outer);
    Residents.admit(this);
    coroutine.scope = this;
  }

  /** Ends the body with a boxed outcome, waits for the children, and returns to the outer job. */
  final @Nullable Object close(Worker worker, @Nullable Object result) {
    boolean ended = firstChild == null;
    if (ended) {
      Completing.endBody(this, result);
      if (isCompleted()) {
        return leave(worker, result);
      }
    }
    Wait children =
        new Wait(this) {
          @Override
          protected boolean isCancellable() {
            return false;
          }
        };
    new Handler(this, Handler.Moment.LAST) {
      @Override
      protected void run() {
        children.resume(null);
      }
    }.registerOrRun();
    if (!ended) {
      // Only now, or a child's thread could complete this and still be making its reports.
      Completing.endBody(this, result);
    }
    if (children.isOver()) {
      return leave(worker, result);
    }
    return new Then() {
      @Override
      protected @Nullable Object resume(Carrier carrier, @Nullable Object ignored) {
        return leave((Worker) carrier, result);
      }
    }.after(worker, worker.park(children));
  }

  /** What the caller gets. A result is kept despite cancellation, if no work was cut short. */
  @Nullable Object conclude(Worker worker, @Nullable Object result) {
    Failure failure = failure();
    if (failure == null) {
      return result;
    }
    if (!failure.isCancellation()) {
      return failure;
    }
    return result instanceof Failure || !has(JobState.CUT_SHORT) ? result : failure;
  }

  private @Nullable Object leave(Worker worker, @Nullable Object result) {
    coroutine.scope = outer;
    Object concluded = conclude(worker, result);
    if (settings == outer.settings) {
      return concluded;
    }
    if (outer.settings.scheduler().takesOver(settings.scheduler())) {
      worker.bind(outer);
      return concluded;
    }
    return new Then() {
      @Override
      protected @Nullable Object resume(Carrier carrier, @Nullable Object ignored) {
        return concluded;
      }
    }.after(worker, worker.hop(settings));
  }
}
