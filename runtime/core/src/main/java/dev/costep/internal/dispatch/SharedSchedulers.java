package dev.costep.internal.dispatch;

import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Task;
import java.util.concurrent.RejectedExecutionException;

/** The schedulers behind {@code Dispatchers}. */
public final class SharedSchedulers {
  private static final int MOST_IO_THREADS = 1024;

  /** Before this release, a virtual thread was a preview or absent. */
  private static final int VIRTUAL_THREADS_SINCE = 21;

  public static final Scheduler CPU =
      Pool.shared("costep-cpu", Runtime.getRuntime().availableProcessors(), false);

  public static final Scheduler IO =
      Runtime.version().feature() >= VIRTUAL_THREADS_SINCE
          ? new VirtualThreadScheduler()
          : Pool.shared("costep-io", MOST_IO_THREADS, true);

  private SharedSchedulers() {}

  /** Fails the job behind a task that was refused, and lets it clean up. */
  static void reject(Task task, RuntimeException rejection) {
    task.rejected(rejection);
    IO.dispatch(task);
  }

  static void rejectAsClosed(Task task) {
    reject(task, new RejectedExecutionException("The dispatcher has been closed"));
  }
}
