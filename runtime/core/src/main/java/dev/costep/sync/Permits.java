package dev.costep.sync;

import dev.costep.Suspend;
import dev.costep.SuspendRunnable;
import dev.costep.SuspendSupplier;
import dev.costep.internal.StackRoom;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** A fair semaphore with a fixed number of permits. Any coroutine or thread may release one. */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash", "DoNotCallSuggester"})
public final class Permits {
  final PermitPool pool;

  /** Has {@code permits} permits, at least 1, all free. */
  public Permits(int permits) {
    this(permits, 0);
  }

  /** The same, but {@code acquired} of them start out held. */
  public Permits(int permits, int acquired) {
    if (permits < 1) {
      throw new IllegalArgumentException("There must be at least 1 permit, not " + permits);
    }
    if (acquired < 0 || acquired > permits) {
      throw new IllegalArgumentException(
          "Between 0 and " + permits + " permits can start out acquired, not " + acquired);
    }
    pool =
        new PermitPool(
            permits,
            permits - acquired,
            "No permit is held. Release once for each acquire, or use withPermit.");
  }

  /** Waits for its turn. Returns only with a permit; throws only without one. */
  @Suspend
  public void acquire() {
    throw Carrier.plainCall();
  }

  /** Takes a permit if one is free. Never overtakes a waiter. */
  public boolean tryAcquire() {
    return pool.tryAcquire();
  }

  /**
   * Passes a permit to the longest waiter, or frees it.
   *
   * @throws IllegalStateException if none is held
   */
  public void release() {
    StackRoom.require();
    pool.release();
  }

  /** How many permits are free at this moment. */
  public int available() {
    return pool.available();
  }

  /** Runs {@code action} with a permit, and releases it however the action ends. */
  @Suspend
  public <X extends Exception> void withPermit(SuspendRunnable<X> action) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with a result. */
  @Suspend
  public <T extends @Nullable Object, X extends Exception> T withPermit(
      SuspendSupplier<T, X> action) throws X {
    throw Carrier.plainCall();
  }
}
