package dev.costep;

import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** Builds tasks that call a {@link SuspendFunction}. */
public final class SuspendFunctionTasks {
  private SuspendFunctionTasks() {}

  /** A task that calls {@link SuspendFunction#apply}. */
  public static <T extends @Nullable Object, R extends @Nullable Object, X extends Exception>
      ContinuationTask<R> apply(SuspendFunction<T, R, X> self, T value) {
    return new CallTask<>(carrier -> SuspendFunction_Steps.apply(carrier, self, value));
  }
}
