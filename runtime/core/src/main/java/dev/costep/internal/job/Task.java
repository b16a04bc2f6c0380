package dev.costep.internal.job;

/** What a scheduler queues. */
public interface Task {
  /** Runs on a thread of the scheduler. Does not throw. */
  void run(Worker worker);

  /** Told that the scheduler refused this task, which then runs on {@code io()} to clean up. */
  default void rejected(RuntimeException rejection) {}
}
