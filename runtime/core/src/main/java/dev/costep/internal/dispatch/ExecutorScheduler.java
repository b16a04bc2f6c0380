package dev.costep.internal.dispatch;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/** Runs tasks on a user's executor. */
public final class ExecutorScheduler extends RealTimeScheduler {
  /** An executor may run a task inside the one that submits it. From here on, it waits its turn. */
  private static final int DEEPEST_NESTING = 16;

  private final Executor executor;

  public ExecutorScheduler(Executor executor) {
    this.executor = executor;
  }

  @Override
  public void dispatch(Task task) {
    try {
      executor.execute(() -> run(task));
    } catch (RuntimeException rejection) {
      SharedSchedulers.reject(task, rejection);
    } catch (Error broken) {
      // No thread could be started, for one. Thrown on, it would strand the job.
      SharedSchedulers.reject(task, new RejectedExecutionException("The executor failed", broken));
    }
  }

  private void run(Task task) {
    Worker around = Worker.current();
    if (around != null && around.backlog != null) {
      around.backlog.add(() -> runNested(task));
      return;
    }
    Queue<Runnable> backlog = Worker.isNested(DEEPEST_NESTING) ? new ArrayDeque<>() : null;
    try (Worker worker = Worker.enter(this)) {
      worker.backlog = backlog;
      task.run(worker);
      while (backlog != null && !backlog.isEmpty()) {
        backlog.remove().run();
      }
    }
  }

  private void runNested(Task task) {
    try (Worker worker = Worker.enter(this)) {
      worker.backlog = requireNonNull(worker.outer).backlog;
      task.run(worker);
    }
  }
}
