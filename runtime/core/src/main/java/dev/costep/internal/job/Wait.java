package dev.costep.internal.job;

import dev.costep.internal.Failure;
import dev.costep.internal.Fields;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * One wait of one coroutine. A single compare-and-set decides between all who might end it.
 *
 * <pre>
 * open    null         the coroutine is still running, or saving its frames
 * parked  PARKED       it has left its thread; whoever ends the wait must dispatch it
 * over    the outcome  if that comes before parking, the coroutine just carries on
 * </pre>
 */
public class Wait {
  private static final VarHandle STATE =
      Fields.handle(MethodHandles.lookup(), "state", Object.class);
  private static final Object PARKED = new Object();
  private static final Object NULL = new Object();

  /** What {@link #claim} achieved. */
  public enum Claim {
    /** The wait was over already. */
    LOST,
    /** The coroutine had not parked, and will find the outcome itself. */
    WON,
    /** The caller must call {@link #wake}, once it holds no lock. */
    MUST_WAKE
  }

  /** The job whose cancellation ends this wait. */
  protected final BodyJob job;

  private volatile @Nullable Object state;

  public Wait(BodyJob job) {
    this.job = job;
  }

  /** Ends the wait with a result or a {@link Failure}. False if it was over already. */
  public final boolean resume(@Nullable Object outcome) {
    Claim claim = claim(outcome);
    if (claim == Claim.MUST_WAKE) {
      wake();
    }
    return claim != Claim.LOST;
  }

  /** The first half of {@link #resume}, which is safe under a lock. */
  public final Claim claim(@Nullable Object outcome) {
    Object over = outcome == null ? NULL : outcome;
    Object seen = state;
    while (seen == null || seen == PARKED) {
      Object witness = STATE.compareAndExchange(this, seen, over);
      if (witness == seen) {
        return seen == null ? Claim.WON : Claim.MUST_WAKE;
      }
      seen = witness;
    }
    return Claim.LOST;
  }

  /** The second half of {@link #resume}. */
  public final void wake() {
    job.settings.scheduler().dispatch(job.coroutine());
  }

  /** {@link #wake} under {@link Intent#WAKE}. False if the job is not on the worker's scheduler. */
  protected final boolean wakeAsIntended(Worker worker) {
    if (!worker.serves(job)) {
      return false;
    }
    job.settings.scheduler().dispatchAsIntended(job.coroutine());
    return true;
  }

  public final boolean isOver() {
    Object seen = state;
    return seen != null && seen != PARKED;
  }

  /** What ended a wait that is over. */
  protected final @Nullable Object outcome() {
    Object over = state;
    return over == NULL ? null : over;
  }

  /** False for a wait that must run its course, such as a scope's for its children. */
  protected boolean isCancellable() {
    return true;
  }

  /** Runs on the cancelling thread, if cancellation is what ended the wait. */
  protected void onCancelled() {}

  /**
   * Runs in the coroutine as it resumes: cleans up, and returns the outcome of the suspending call.
   * By default the call returns what it took, even if the job has been cancelled since.
   */
  protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
    return outcome;
  }

  /** For waits that take nothing: the job's cancellation if there is one, else {@code outcome}. */
  protected final @Nullable Object unlessCancelled(@Nullable Object outcome) {
    Failure cancellation = job.cancellation();
    return cancellation != null ? cancellation : outcome;
  }

  /** {@link #claim} for a wait whose every change is made under one lock. */
  protected final Claim claimUnderLock(@Nullable Object outcome) {
    Object seen = state;
    if (seen != null && seen != PARKED) {
      return Claim.LOST;
    }
    STATE.setRelease(this, outcome == null ? NULL : outcome);
    return seen == null ? Claim.WON : Claim.MUST_WAKE;
  }

  /** {@link #park} for such a wait, if it is not over. */
  protected final void parkUnderLock() {
    STATE.setRelease(this, PARKED);
  }

  /** Tries to end the wait for its job's cancellation. */
  protected Claim claimCancelled(Failure cancellation) {
    return claim(cancellation);
  }

  /** Runs once the frames are saved, and is a full fence. False if the wait is over already. */
  protected boolean park() {
    return state == null && STATE.compareAndSet(this, null, PARKED);
  }

  final void cancel(Failure cancellation) {
    Claim claim = isCancellable() ? claimCancelled(cancellation) : Claim.LOST;
    if (claim != Claim.LOST) {
      try {
        onCancelled();
      } catch (Throwable thrown) {
        job.settings.report(thrown);
      }
    }
    if (claim == Claim.MUST_WAKE) {
      wake();
    }
  }
}
