package dev.costep.internal.queue;

import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Wait;
import org.jspecify.annotations.Nullable;

/** A wait that is its own entry in a {@link WaitQueue}, and leaves it when cancelled. */
public class Waiter extends Wait {
  protected final WaitQueue queue;

  // Under the queue's lock. The first waiter's previous is the last; outside a queue it is null.
  @Nullable Waiter previous;
  @Nullable Waiter next;

  /** Belongs to the thread that claimed this waiter. */
  boolean parked;

  /** What changes hands, where the outcome cannot carry it. */
  public @Nullable Object element;

  public Waiter(BodyJob job, WaitQueue queue) {
    super(job);
    this.queue = queue;
  }

  /** Tries to end the wait that this entry stands for. Called under the queue's lock. */
  protected Claim offer(@Nullable Object outcome) {
    return claim(outcome);
  }

  /** Whether {@link #offer} could still succeed. */
  protected boolean isWaiting() {
    return !isOver();
  }

  /** For whoever got this from {@link WaitQueue#claimFirst}, once it holds no lock. */
  public final void proceed() {
    if (parked) {
      wake();
    }
  }

  @Override
  protected final void onCancelled() {
    queue.leave(this);
  }
}
