package dev.costep;

import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** Builds tasks that call a {@link SuspendPredicate}. */
public final class SuspendPredicateTasks {
  private SuspendPredicateTasks() {}

  /** A task that calls {@link SuspendPredicate#test}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<Boolean> test(
      SuspendPredicate<T, X> self, T value) {
    return new CallTask<>(carrier -> SuspendPredicate_Steps.test(carrier, self, value));
  }
}
