package dev.costep;

import dev.costep.internal.CallTask;

/** Builds tasks that call a {@link Block}. */
public final class BlockTasks {
  private BlockTasks() {}

  /** A task that calls {@link Block#run}. */
  public static <X extends Exception> ContinuationTask<Void> run(Block<X> self) {
    return new CallTask<>(carrier -> Block_Steps.run(carrier, self));
  }
}
