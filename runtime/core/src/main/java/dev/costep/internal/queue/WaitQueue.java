package dev.costep.internal.queue;

import dev.costep.internal.SpinLock;
import dev.costep.internal.job.Wait.Claim;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Waiters in order of arrival. All but {@link #leave} is called under the owner's lock.
 *
 * <p>A waiter's wait can end at any moment, by cancellation or by another clause of its select, so
 * one is served only once it has been claimed.
 */
@SuppressWarnings("NullAway") // Which links are null is stated in Waiter.
public final class WaitQueue {
  private final SpinLock owner;
  private @Nullable Waiter first;

  public WaitQueue(SpinLock owner) {
    this.owner = owner;
  }

  public SpinLock owner() {
    return owner;
  }

  /** Without the lock, this is only a hint. */
  public boolean isEmpty() {
    return first == null;
  }

  public void add(Waiter waiter) {
    Waiter head = first;
    if (head == null) {
      waiter.previous = waiter;
      first = waiter;
    } else {
      Waiter last = head.previous;
      waiter.previous = last;
      last.next = waiter;
      head.previous = waiter;
    }
  }

  /** Ends the longest wait with {@code outcome}, and returns its waiter; null if none waits. */
  public @Nullable Waiter claimFirst(@Nullable Object outcome) {
    return first == null ? null : claimFirstWaiting(outcome);
  }

  private @Nullable Waiter claimFirstWaiting(@Nullable Object outcome) {
    Waiter waiter = first;
    do {
      // In this order, so that an offer which runs out of stack or heap leaves it waiting.
      Claim claim = waiter.offer(outcome);
      remove(waiter);
      if (claim != Claim.LOST) {
        waiter.parked = claim == Claim.MUST_WAKE;
        return waiter;
      }
      waiter = first;
    } while (waiter != null);
    return null;
  }

  /** Ends every wait with {@code outcome}, and adds the waiters to {@code claimed}. */
  public void claimAll(Object outcome, List<Waiter> claimed) {
    for (Waiter waiter = claimFirst(outcome); waiter != null; waiter = claimFirst(outcome)) {
      claimed.add(waiter);
    }
  }

  public boolean hasWaiting() {
    Waiter waiter = first;
    while (waiter != null && !waiter.isWaiting()) {
      waiter = waiter.next;
    }
    return waiter != null;
  }

  /** Takes the lock, and removes {@code waiter} if it is still here. */
  public void leave(Waiter waiter) {
    owner.lock();
    try {
      remove(waiter);
    } finally {
      owner.unlock();
    }
  }

  /** Does nothing if {@code waiter} is not here. */
  void remove(Waiter waiter) {
    Waiter before = waiter.previous;
    if (before == null) {
      return;
    }
    Waiter after = waiter.next;
    waiter.previous = null;
    if (after != null) {
      waiter.next = null;
      after.previous = before;
    }
    if (waiter == first) {
      first = after;
    } else {
      before.next = after;
      if (after == null) {
        first.previous = before;
      }
    }
  }
}
