package dev.costep;

import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** Builds tasks that call a {@link Emitter}. */
public final class EmitterTasks {
  private EmitterTasks() {}

  /** A task that calls {@link Emitter#emit}. */
  public static <T extends @Nullable Object> ContinuationTask<Void> emit(Emitter<T> self, T value) {
    return new CallTask<>(carrier -> Emitter_Steps.target(self).emit(carrier, value));
  }
}
