package dev.costep;

import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** The suspending methods of {@link Deferred} as tasks, for steps and ordinary code. */
public final class DeferredTasks {
  private DeferredTasks() {}

  /** A task that calls {@link Deferred#await}. */
  public static <T extends @Nullable Object> ContinuationTask<T> await(Deferred<T> self) {
    return new CallTask<>(carrier -> Deferred_Steps.await(carrier, self));
  }
}
