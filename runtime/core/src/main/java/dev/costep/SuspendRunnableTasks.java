package dev.costep;

import dev.costep.internal.CallTask;

/** Builds tasks that call a {@link SuspendRunnable}. */
public final class SuspendRunnableTasks {
  private SuspendRunnableTasks() {}

  /** A task that calls {@link SuspendRunnable#run}. */
  public static <X extends Exception> ContinuationTask<Void> run(SuspendRunnable<X> self) {
    return new CallTask<>(carrier -> SuspendRunnable_Steps.run(carrier, self));
  }
}
