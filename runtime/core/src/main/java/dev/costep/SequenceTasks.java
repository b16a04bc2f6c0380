package dev.costep;

import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** The suspending methods of {@link Sequence} as tasks, for steps and ordinary code. */
public final class SequenceTasks {
  private SequenceTasks() {}

  /** A task that calls {@link Sequence#emitTo}. */
  public static <T extends @Nullable Object> ContinuationTask<Void> emitTo(
      Sequence<T> self, Emitter<? super T> out) {
    return new CallTask<>(carrier -> Sequence_Steps.emitTo(carrier, self, out));
  }
}
