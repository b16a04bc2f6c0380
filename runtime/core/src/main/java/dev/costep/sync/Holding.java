package dev.costep.sync;

import static java.util.Objects.requireNonNull;

import dev.costep.SuspendRunnable;
import dev.costep.SuspendRunnable_Steps;
import dev.costep.SuspendSupplier;
import dev.costep.SuspendSupplier_Steps;
import dev.costep.internal.Failure;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import dev.costep.spi.Frame;
import org.jspecify.annotations.Nullable;

/** Runs an action with a permit. An instance exists only if the call suspends. */
final class Holding extends Frame {
  private final PermitPool pool;

  /** Null once it has been started. */
  private final @Nullable Object action;

  private final boolean supplies;

  private Holding(PermitPool pool, @Nullable Object action, boolean supplies) {
    this.pool = pool;
    this.action = action;
    this.supplies = supplies;
  }

  /** {@code action} is a {@link SuspendSupplier} if it supplies, else a {@link SuspendRunnable}. */
  static @Nullable Object run(Carrier carrier, PermitPool pool, Object action, boolean supplies) {
    requireNonNull(action, "The action is null");
    Object outcome = pool.acquire(Worker.of(carrier));
    if (carrier.suspended()) {
      return carrier.suspend(new Holding(pool, action, supplies), 0, outcome);
    }
    return outcome != null ? outcome : act(carrier, pool, action, supplies);
  }

  @Override
  protected @Nullable Object resume(Carrier carrier, @Nullable Object outcome) {
    if (action == null) {
      return release(pool, outcome);
    }
    return outcome != null ? outcome : act(carrier, pool, action, supplies);
  }

  private static @Nullable Object act(
      Carrier carrier, PermitPool pool, Object action, boolean supplies) {
    Object outcome;
    try {
      outcome =
          supplies
              ? SuspendSupplier_Steps.get(carrier, (SuspendSupplier<?, ?>) action)
              : SuspendRunnable_Steps.run(carrier, (SuspendRunnable<?>) action);
      if (carrier.suspended()) {
        return carrier.suspend(new Holding(pool, null, supplies), 0, outcome);
      }
    } catch (Throwable thrown) {
      outcome = carrier.failed(thrown, null);
    }
    return release(pool, outcome);
  }

  private static @Nullable Object release(PermitPool pool, @Nullable Object outcome) {
    try {
      pool.release();
      return outcome;
    } catch (IllegalStateException releasedByAction) {
      if (outcome instanceof Failure) {
        return Failure.afterCleanUp(outcome, releasedByAction);
      }
      throw releasedByAction;
    }
  }
}
