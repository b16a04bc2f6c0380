package dev.costep.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * A lock that costs one compare-and-set, for state that changes in a few field writes. It is not
 * reentrant, and no user code may run under it.
 */
public abstract class SpinLock {
  private static final VarHandle HELD = Fields.handle(MethodHandles.lookup(), "held", int.class);
  private static final int SPINS_BEFORE_YIELD = 64;
  private static final int FIRST_PAUSE = 64;
  private static final int LONG_PAUSES = 3;

  private volatile int held;

  protected SpinLock() {}

  public final void lock() {
    if (!HELD.compareAndSet(this, 0, 1)) {
      lockContended();
    }
  }

  public final void unlock() {
    HELD.setRelease(this, 0);
  }

  private void lockContended() {
    for (int spins = 0; held != 0 || !HELD.compareAndSet(this, 0, 1); spins++) {
      if (spins < LONG_PAUSES) {
        stayAway(FIRST_PAUSE << spins);
      } else {
        backOff(spins);
      }
    }
  }

  /** Lets the holder's core keep the cache line for a run of operations: about a microsecond. */
  private static void stayAway(int spins) {
    for (int i = 0; i < spins; i++) {
      Thread.onSpinWait();
    }
  }

  /** Pauses a thread that has found a lock held {@code spins} times in a row. */
  @SuppressWarnings("ThreadPriorityCheck") // The holder may have lost its processor.
  public static void backOff(int spins) {
    if (spins < SPINS_BEFORE_YIELD) {
      Thread.onSpinWait();
    } else {
      Thread.yield();
    }
  }
}
