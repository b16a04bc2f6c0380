package dev.costep.internal.job;

import static dev.costep.internal.job.JobState.CANCELLED;
import static dev.costep.internal.job.JobState.NEW;
import static dev.costep.internal.job.JobState.ROOT;
import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.internal.Fields;
import dev.costep.internal.StackRoom;
import dev.costep.spi.Frame;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A launched job and the stack of frames that it runs. It is its own queue entry.
 *
 * <p>Its fields belong to the thread that runs it, and pass to the next through a {@link Wait} or a
 * queue.
 */
public class Coroutine extends BodyJob implements Task {
  private static final VarHandle WAIT = Fields.handle(MethodHandles.lookup(), "wait", Wait.class);

  /** The body until it starts, then the innermost frame as of the last suspension. */
  @Nullable Object top;

  /** The innermost job that it is in; null until it starts. */
  @Nullable BodyJob scope;

  /** Null after a yield. A cancelling thread reads it too. */
  private volatile @Nullable Wait wait;

  Coroutine(Settings settings, Object body, int flags) {
    super(settings, flags);
    top = body;
  }

  @Override
  final Coroutine coroutine() {
    return this;
  }

  final @Nullable Wait currentWait() {
    return wait;
  }

  final void setWait(@Nullable Wait next) {
    WAIT.setRelease(this, next);
  }

  @Override
  public final boolean start() {
    if (!has(NEW)) {
      return false;
    }
    StackRoom.require();
    int state = lock();
    boolean starts = (state & (NEW | CANCELLED)) == NEW;
    unlock(starts ? state & ~NEW : state);
    if (starts) {
      Completing.activate(this);
      Residents residents = settings.scheduler().residents();
      if (residents != null && has(ROOT)) {
        residents.rootStarted();
      }
      holdClock(settings);
      settings.scheduler().spawn(this);
    }
    return starts;
  }

  @Override
  final void onCancelled() {
    if (has(NEW)) {
      endUnstarted();
    } else {
      super.onCancelled();
    }
  }

  /** Ends a cancelled coroutine that is in no queue, if nobody else has. */
  final void endUnstarted() {
    int state = lock();
    Object body = top;
    top = null;
    unlock(state);
    if (body != null) {
      Completing.endBody(this, Worker.discardBody(body, cancellation()));
    }
  }

  @Override
  public final void rejected(RuntimeException rejection) {
    // The outermost job on that dispatcher, so that no catch carries on there on the wrong thread.
    BodyJob job = scope == null ? this : scope;
    while (job instanceof ScopeJob inner
        && inner.outer.settings.scheduler().base() == inner.settings.scheduler().base()) {
      job = inner.outer;
    }
    Cancelling.reject(job, rejection);
  }

  @Override
  public final void run(Worker worker) {
    if (Flight.recorded) {
      FlightEvents.run(this, worker);
    } else {
      runSteps(worker);
    }
  }

  final void runSteps(Worker worker) {
    worker.coroutine = this;
    Object outcome = scope == null ? begin(worker) : resume(worker);
    while (worker.suspended()) {
      if (top != outcome) {
        top = outcome;
      }
      if (pause(worker)) {
        return;
      }
      outcome = resume(worker);
    }
    end(worker, worker.boxed(outcome));
  }

  private @Nullable Object begin(Worker worker) {
    Object body = requireNonNull(top);
    top = null;
    scope = this;
    if (settings.hasBindings) {
      worker.bind(this);
    }
    return worker.startBody(body, cancellation());
  }

  private @Nullable Object resume(Worker worker) {
    BodyJob job = worker.job();
    if (job.settings.hasBindings) {
      worker.bind(job);
    }
    Wait ended = wait;
    Object outcome;
    if (ended == null) {
      outcome = job.cancellation();
    } else {
      setWait(null);
      outcome = worker.finish(ended);
    }
    return worker.resumeFrames((Frame) top, outcome);
  }

  /** Acts on a suspension whose frames are saved. True if the coroutine has left this thread. */
  private boolean pause(Worker worker) {
    BodyJob job = worker.job();
    int pause = worker.endUnwinding();
    if (pause == Worker.BOUNCE) {
      return false;
    }
    worker.leave();
    if (pause == Worker.YIELD) {
      worker.requeue(job.settings.scheduler(), this);
      return true;
    }
    if (pause == Worker.HOP) {
      Settings from = worker.takeHopOrigin();
      holdClock(job.settings);
      job.settings.scheduler().dispatch(this);
      releaseClock(from);
      return true;
    }
    Wait parking = requireNonNull(wait);
    if (worker.serves(job)) {
      worker.intent.declare(Intent.PARK);
    }
    if (!parking.park()) {
      worker.intent.declare(Intent.NONE);
      worker.coroutine = this;
      return false;
    }
    // Another thread may be running this coroutine by now.
    Failure cancellation = job.cancellation();
    if (cancellation != null) {
      worker.intent.declare(Intent.NONE);
      parking.cancel(cancellation);
    }
    return true;
  }

  private void end(Worker worker, @Nullable Object outcome) {
    // Left open only if the stack overflowed while it was being closed.
    while (scope instanceof ScopeJob open) {
      scope = open.outer;
      Completing.endBody(open, outcome);
    }
    top = null;
    worker.leave();
    Siblings siblings = worker.siblings;
    if (siblings != null
        && worker.serves(this)
        && settings.awayFrom == null
        && Completing.completeQuietly(this, outcome)) {
      siblings.add(this);
    } else {
      Completing.endBody(this, outcome);
      releaseClock(settings);
    }
  }

  static void holdClock(Settings settings) {
    if (settings.awayFrom != null) {
      settings.awayFrom.holdClock();
    }
  }

  private static void releaseClock(Settings settings) {
    if (settings.awayFrom != null) {
      settings.awayFrom.releaseClock();
    }
  }
}
