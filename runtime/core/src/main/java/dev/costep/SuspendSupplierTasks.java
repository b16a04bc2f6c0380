package dev.costep;

import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** Builds tasks that call a {@link SuspendSupplier}. */
public final class SuspendSupplierTasks {
  private SuspendSupplierTasks() {}

  /** A task that calls {@link SuspendSupplier#get}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<T> get(
      SuspendSupplier<T, X> self) {
    return new CallTask<>(carrier -> SuspendSupplier_Steps.get(carrier, self));
  }
}
