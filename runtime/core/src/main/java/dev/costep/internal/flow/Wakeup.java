package dev.costep.internal.flow;

import dev.costep.Suspend;
import dev.costep.internal.Fields;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Lets any thread wake one coroutine, which then looks at shared state for the reason. That state
 * must be volatile or guarded by a lock.
 *
 * <pre>
 * null       no signal is pending
 * SIGNALLED  the next wait returns at once
 * a Wait     the coroutine waits, or did until its time ran out or it was cancelled
 * </pre>
 */
@SuppressWarnings("DoNotCallSuggester")
public final class Wakeup {
  private static final VarHandle STATE =
      Fields.handle(MethodHandles.lookup(), "state", Object.class);
  private static final Object SIGNALLED = new Object();

  private volatile @Nullable Object state;

  public Wakeup() {}

  /** Ends the present wait, or else the next one. May run the coroutine, so hold no lock. */
  public void signal() {
    for (Object seen = state; seen != SIGNALLED; seen = state) {
      if (STATE.compareAndSet(this, seen, seen == null ? SIGNALLED : null)
          && (seen == null || ((Wait) seen).resume(SIGNALLED))) {
        return;
      }
    }
  }

  /** Waits for a signal. */
  @Suspend
  public void await() {
    throw Carrier.plainCall();
  }

  /** Waits for a signal, or for a positive time. */
  @Suspend
  public void await(long nanos) {
    throw Carrier.plainCall();
  }

  boolean takeSignal() {
    boolean signalled = state == SIGNALLED;
    if (signalled) {
      state = null;
    }
    return signalled;
  }

  @Nullable Object park(Worker worker, Wait wait) {
    if (STATE.getAndSet(this, wait) == SIGNALLED) {
      signal();
    }
    return worker.park(wait);
  }
}
