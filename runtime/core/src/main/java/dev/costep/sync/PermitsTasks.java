package dev.costep.sync;

import dev.costep.ContinuationTask;
import dev.costep.SuspendRunnable;
import dev.costep.SuspendSupplier;
import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** The suspending methods of {@link Permits} as tasks, for steps and ordinary code. */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash"})
public final class PermitsTasks {
  private PermitsTasks() {}

  /** A task that calls {@link Permits#acquire}. */
  public static ContinuationTask<Void> acquire(Permits self) {
    return new CallTask<>(carrier -> Permits_Steps.acquire(carrier, self));
  }

  /** A task that calls {@link Permits#withPermit}. */
  public static <X extends Exception> ContinuationTask<Void> withPermit(
      Permits self, SuspendRunnable<X> action) {
    return new CallTask<>(carrier -> Permits_Steps.withPermit(carrier, self, action));
  }

  /** A task that calls {@link Permits#withPermit}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<T> withPermit(
      Permits self, SuspendSupplier<T, X> action) {
    return new CallTask<>(carrier -> Permits_Steps.withPermit(carrier, self, action));
  }
}
