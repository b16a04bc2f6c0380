package dev.costep.sync;

import dev.costep.Suspend;
import dev.costep.SuspendRunnable;
import dev.costep.SuspendSupplier;
import dev.costep.internal.StackRoom;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * A fair lock that may be held across a suspension. It has no owner: it is not reentrant, and any
 * coroutine or thread may unlock it.
 */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash", "DoNotCallSuggester"})
public final class Mutex {
  final PermitPool pool =
      new PermitPool(
          1, 1, "The mutex is not locked. Unlock it once for each lock, or use withLock.");

  /** An unlocked mutex. */
  public Mutex() {}

  /** Waits for its turn. Returns only with the lock; throws only without it. */
  @Suspend
  public void lock() {
    throw Carrier.plainCall();
  }

  /** Takes the lock if it is free. Never overtakes a waiter. */
  public boolean tryLock() {
    return pool.tryAcquire();
  }

  /**
   * Passes the lock to the longest waiter, or frees it.
   *
   * @throws IllegalStateException if it is not locked
   */
  public void unlock() {
    StackRoom.require();
    pool.release();
  }

  /** Whether the lock is held at this moment. */
  public boolean isLocked() {
    return pool.available() == 0;
  }

  /** Runs {@code action} with the lock, and unlocks however it ends. */
  @Suspend
  public <X extends Exception> void withLock(SuspendRunnable<X> action) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with a result. */
  @Suspend
  public <T extends @Nullable Object, X extends Exception> T withLock(SuspendSupplier<T, X> action)
      throws X {
    throw Carrier.plainCall();
  }
}
