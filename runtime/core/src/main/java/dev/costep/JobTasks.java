package dev.costep;

import dev.costep.internal.CallTask;

/** The suspending methods of {@link Job} as tasks, for steps and ordinary code. */
public final class JobTasks {
  private JobTasks() {}

  /** A task that calls {@link Job#join}. */
  public static ContinuationTask<Void> join(Job self) {
    return new CallTask<>(carrier -> Job_Steps.join(carrier, self));
  }

  /** A task that calls {@link Job#cancelAndJoin}. */
  public static ContinuationTask<Void> cancelAndJoin(Job self) {
    return new CallTask<>(carrier -> Job_Steps.cancelAndJoin(carrier, self));
  }
}
