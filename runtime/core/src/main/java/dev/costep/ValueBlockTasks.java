package dev.costep;

import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** Builds tasks that call a {@link ValueBlock}. */
public final class ValueBlockTasks {
  private ValueBlockTasks() {}

  /** A task that calls {@link ValueBlock#call}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<T> call(
      ValueBlock<T, X> self) {
    return new CallTask<>(carrier -> ValueBlock_Steps.call(carrier, self));
  }
}
