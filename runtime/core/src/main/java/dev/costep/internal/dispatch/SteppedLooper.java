package dev.costep.internal.dispatch;

import dev.costep.EventLooper;
import dev.costep.Job;
import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A looper on virtual time that the test kit drives one task at a time, in an order of its own. */
public final class SteppedLooper extends Looper {
  private final Queue<Runnable> unreadFailures = new ConcurrentLinkedQueue<>();

  public SteppedLooper() {
    super(true);
  }

  /** This looper as users see it. Reflective, so that the public API needs no door for it. */
  public EventLooper asDispatcher() {
    try {
      return (EventLooper)
          MethodHandles.privateLookupIn(EventLooper.class, MethodHandles.lookup())
              .findConstructor(EventLooper.class, MethodType.methodType(void.class, Looper.class))
              .invoke(this);
    } catch (Throwable thrown) {
      throw Carrier.rethrow(thrown);
    }
  }

  /** The jobs at the top of this looper's trees. Safe from any thread. */
  public List<Job> jobs() {
    return List.copyOf(residents.jobs());
  }

  /** Cancels every job, and those launched later. They still have to be run. */
  public void beginClosing() {
    residents.close();
  }

  public boolean isClosed() {
    return residents.isClosed();
  }

  /** Makes a driver that waits for a post look at its goal again. */
  public void wake() {
    nudge();
  }

  @Override
  public void noteUnreadFailure(Runnable reportUnlessRead) {
    unreadFailures.add(reportUnlessRead);
  }

  /** Reports the failures that are still unread, without waiting for the garbage collector. */
  public void reportUnreadFailures() {
    for (Runnable report; (report = unreadFailures.poll()) != null; ) {
      report.run();
    }
  }

  /** Makes this thread the driver. Ready tasks run in the order of the empty queue given. */
  public Stepper drive(Queue<Object> order) {
    if (!acquire()) {
      throw new IllegalStateException("This looper is already being run by " + driver());
    }
    return new Stepper(order);
  }

  /** One spell of a thread as the driver. */
  public final class Stepper implements AutoCloseable {
    private final Worker worker = Worker.enter(SteppedLooper.this);
    private final Queue<Object> order;

    private Stepper(Queue<Object> order) {
      this.order = order;
    }

    /** Runs one task. False if none is ready. */
    public boolean runNext() {
      collect(now());
      for (Task task; (task = ready.poll()) != null; ) {
        order.add(task);
      }
      if (order.isEmpty()) {
        return false;
      }
      ((Task) order.remove()).run(worker);
      return true;
    }

    /** With nothing ready: moves to the next timer, or waits for a job that is away. */
    public boolean moveOn() {
      if (isClockHeld()) {
        awaitPost(Long.MAX_VALUE);
      } else if (timers.isEmpty()) {
        return false;
      } else {
        moveClockTo(timers.nextDeadline());
      }
      return true;
    }

    /** Whether another thread posts within {@code nanos}. An interrupt ends the wait. */
    public boolean awaitOtherThreads(long nanos) {
      long start = System.nanoTime();
      for (long left = nanos;
          left > 0 && inbox.isEmpty() && !Thread.currentThread().isInterrupted();
          left = nanos - (System.nanoTime() - start)) {
        awaitPost(left);
      }
      return !inbox.isEmpty();
    }

    @Override
    public void close() {
      while (!order.isEmpty()) {
        ready.add((Task) order.remove());
      }
      worker.close();
      release();
    }
  }
}
