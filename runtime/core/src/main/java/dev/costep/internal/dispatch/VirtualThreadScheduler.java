package dev.costep.internal.dispatch;

import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;
import java.util.concurrent.ThreadFactory;

/** Runs each task on a new virtual thread. */
final class VirtualThreadScheduler extends RealTimeScheduler {
  @Override
  public void dispatch(Task task) {
    Factory.THREADS
        .newThread(
            () -> {
              try (Worker worker = Worker.enter(this)) {
                task.run(worker);
              }
            })
        .start();
  }

  @Override
  public boolean mayBlock() {
    return true;
  }

  @Override
  public Scheduler pin() {
    return new SchedulerView(this) {
      private final Scheduler thread = Pool.shared("costep-io-serial", 1, true).pin();

      @Override
      public void dispatch(Task task) {
        thread.dispatch(task);
      }

      @Override
      public void unpin() {
        thread.unpin();
      }
    };
  }

  /** Reflective, since this is compiled for Java 17. */
  private static final class Factory {
    static final ThreadFactory THREADS;

    static {
      try {
        Class<?> builder = Class.forName("java.lang.Thread$Builder");
        Object virtual = Thread.class.getMethod("ofVirtual").invoke(null);
        builder.getMethod("name", String.class).invoke(virtual, "costep-io");
        builder.getMethod("inheritInheritableThreadLocals", boolean.class).invoke(virtual, false);
        THREADS = (ThreadFactory) builder.getMethod("factory").invoke(virtual);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("Virtual threads are missing", e);
      }
    }
  }
}
