package dev.costep.internal.queue;

import dev.costep.internal.Failure;
import dev.costep.internal.SpinLock;
import dev.costep.internal.job.BodyJob;
import org.jspecify.annotations.Nullable;

/**
 * One coroutine's wait in one queue. It joins the queue only as it parks, and its state changes
 * only under the queue's lock. So suspending and being served each cost that lock's one
 * compare-and-set, and no other.
 */
public abstract class Turn extends Waiter {
  protected Turn(BodyJob job, WaitQueue queue) {
    super(job, queue);
  }

  /** A last try, under the lock: null to join the queue, else what {@link #finish} is to get. */
  protected abstract @Nullable Object attempt();

  @Override
  protected final boolean park() {
    SpinLock lock = queue.owner();
    lock.lock();
    try {
      if (isOver()) {
        return false;
      }
      Object outcome = attempt();
      if (outcome == null) {
        queue.add(this);
        parkUnderLock();
        return true;
      }
      claimUnderLock(outcome);
    } catch (OutOfMemoryError full) {
      claimUnderLock(Failure.of(full));
    } finally {
      lock.unlock();
    }
    return false;
  }

  @Override
  protected final Claim offer(@Nullable Object outcome) {
    return claimUnderLock(outcome);
  }

  /** A turn is in its queue only while it waits. */
  @Override
  protected final boolean isWaiting() {
    return true;
  }

  @Override
  protected final Claim claimCancelled(Failure cancellation) {
    SpinLock lock = queue.owner();
    lock.lock();
    try {
      queue.remove(this);
      return claimUnderLock(cancellation);
    } finally {
      lock.unlock();
    }
  }
}
