package dev.costep.internal.job;

import dev.costep.ContinuationTask;
import dev.costep.Deferred;
import dev.costep.Job;
import dev.costep.internal.Failure;
import dev.costep.internal.StackRoom;
import dev.costep.spi.Frame;
import dev.costep.spi.Invoker;
import org.jspecify.annotations.Nullable;

/** Starts coroutines. A body is a claimed task, or the {@link Invoker} of a block. */
public final class Launcher {
  public static final int LAZY = JobState.NEW;
  public static final int BACKGROUND = JobState.BACKGROUND;
  public static final int ROOT = JobState.ROOT;

  /** Its failure is for the caller alone. */
  public static final int CALLED = JobState.CALLED;

  /** Inline launches inside one another go through the queue from here on, to spare the stack. */
  private static final int DEEPEST_INLINE = 64;

  private Launcher() {}

  /** Takes {@code task} for its one run. */
  public static Frame claimed(ContinuationTask<?> task) {
    Worker.claimTask(task);
    return task;
  }

  public static JobNode launch(
      @Nullable JobNode parent, Settings settings, Object body, int flags) {
    Coroutine child = new Coroutine(settings, body, flags);
    start(child, parent, body, flags);
    return child;
  }

  public static <T extends @Nullable Object> Deferred<T> async(
      @Nullable JobNode parent, Settings settings, Object body, int flags) {
    AsyncCoroutine<T> child = new AsyncCoroutine<>(settings, body, flags);
    start(child, parent, body, flags);
    return child;
  }

  /** Runs the body on this thread up to its first suspension. */
  public static Job launchInline(JobNode parent, Settings settings, Object body) {
    if (Worker.isNested(DEEPEST_INLINE)) {
      return launch(parent, settings, body, 0);
    }
    Coroutine child = new Coroutine(settings, body, 0);
    adopt(child, parent, body);
    Coroutine.holdClock(settings);
    try (Worker worker = Worker.enter(null)) {
      child.run(worker);
    }
    return child;
  }

  private static void start(Coroutine child, @Nullable JobNode parent, Object body, int flags) {
    adopt(child, parent, body);
    if ((flags & LAZY) != 0) {
      if (child.isCancelled()) {
        child.onCancelled();
      }
    } else if (child.parent != parent) {
      // The parent is cancelled and complete, so nobody would wait for a trip through the queue.
      child.endUnstarted();
    } else {
      Coroutine.holdClock(child.settings);
      child.settings.scheduler().spawn(child);
    }
  }

  private static void adopt(Coroutine child, @Nullable JobNode parent, Object body) {
    StackRoom.require();
    if (parent != null && !Completing.attach(child, parent)) {
      IllegalStateException refusal = Completing.completedAlready(parent);
      Worker.discardBody(body, Failure.of(refusal));
      throw refusal;
    }
    Residents.admit(child);
  }
}
