package dev.costep;

import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** Builds tasks that call a {@link SuspendConsumer}. */
public final class SuspendConsumerTasks {
  private SuspendConsumerTasks() {}

  /** A task that calls {@link SuspendConsumer#accept}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<Void> accept(
      SuspendConsumer<T, X> self, T value) {
    return new CallTask<>(carrier -> SuspendConsumer_Steps.accept(carrier, self, value));
  }
}
