package dev.costep.internal.dispatch;

import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs each task on a new virtual thread.
 *
 * <p>A carrier of the JDK's runs the threads that its own threads start before any others, so tasks
 * that keep yielding would starve the rest. Each thread therefore takes the oldest task, and such a
 * chain now and then pauses, which lets its carrier reach threads that woke from a blocking call.
 */
final class VirtualThreadScheduler extends RealTimeScheduler {
  private static final int PAUSE_ONE_IN = 64;

  /** Has a thread on its way for each task. */
  private final Queue<Task> ready = new ConcurrentLinkedQueue<>();

  @Override
  public void dispatch(Task task) {
    boolean pauses =
        Worker.isInside(this) && ThreadLocalRandom.current().nextInt(PAUSE_ONE_IN) == 0;
    ready.add(task);
    Factory.THREADS.newThread(() -> runOldest(pauses)).start();
  }

  private void runOldest(boolean pauses) {
    if (pauses) {
      LockSupport.parkNanos(1_000);
    }
    try (Worker worker = Worker.enter(this)) {
      ready.remove().run(worker);
    }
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
