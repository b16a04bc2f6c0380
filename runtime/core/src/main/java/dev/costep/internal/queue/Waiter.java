package dev.costep.internal.queue;

import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import org.jspecify.annotations.Nullable;

/** An entry in a {@link WaitQueue}. It is a wait so that a {@link Turn} can be one object. */
public abstract class Waiter extends Wait {
  protected final WaitQueue queue;

  // Under the queue's lock. The first waiter's previous is the last; outside a queue it is null.
  @Nullable Waiter previous;
  @Nullable Waiter next;

  /** Belongs to the thread that claimed this waiter. */
  boolean parked;

  /** What changes hands, where the outcome cannot carry it. */
  public @Nullable Object element;

  protected Waiter(BodyJob job, WaitQueue queue) {
    super(job);
    this.queue = queue;
  }

  /** Tries to end the wait that this entry stands for. Called under the queue's lock. */
  protected abstract Claim offer(@Nullable Object outcome);

  /** Whether {@link #offer} could still succeed. */
  protected abstract boolean isWaiting();

  /** Does what {@link #proceed} would, if that is cheaper under the worker's intent to wake. */
  public final void proceedAsIntended(Worker worker) {
    if (parked && wakeAsIntended(worker)) {
      parked = false;
    }
  }

  /** For whoever got this from {@link WaitQueue#claimFirst}, once it holds no lock. */
  public final void proceed() {
    if (parked) {
      wake();
    }
  }
}
