package dev.costep.internal.job;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** What jobs need from a dispatcher. Safe from any thread, unless a method says otherwise. */
public abstract class Scheduler {
  protected Scheduler() {}

  /** Queues a task that has been woken. May run it at once, so hold no lock. */
  public abstract void dispatch(Task task);

  /** {@link #dispatch} by a worker of this scheduler, under {@link Intent#WAKE}. */
  protected void dispatchAsIntended(Task task) {
    dispatch(task);
  }

  /** Queues a coroutine's first run. */
  public void spawn(Task task) {
    dispatch(task);
  }

  /** Queues a task behind those that are ready. */
  public void dispatchBehind(Task task) {
    dispatch(task);
  }

  /** Queues a task behind the others, as the last act of one that this scheduler is running. */
  protected void requeue(Task task) {
    dispatch(task);
  }

  /** Whether a task that {@code previous} is running may go on as this one's, with no dispatch. */
  protected boolean takesOver(Scheduler previous) {
    return previous == this;
  }

  /** The clock, in nanoseconds. */
  public abstract long now();

  /** Makes {@code timer} expire after {@code nanos}. */
  public abstract void schedule(Timer timer, long nanos);

  /** Forgets {@code timer}, if it has not expired. */
  public abstract void unschedule(Timer timer);

  /** The scheduler that owns the threads and the clock; differs for a view. */
  public Scheduler base() {
    return this;
  }

  /** The jobs that closing would cancel; null if this cannot be closed. */
  public @Nullable Residents residents() {
    return null;
  }

  public boolean mayBlock() {
    return false;
  }

  /** The looper on virtual time whose clock this uses; null on real time. */
  public @Nullable Scheduler virtualClock() {
    return null;
  }

  /** Stops a virtual clock until the matching {@link #releaseClock}. */
  public void holdClock() {}

  public void releaseClock() {}

  /** Told of an async job's failure that nobody has read yet, which a test must not miss. */
  public void noteUnreadFailure(Runnable reportUnlessRead) {}

  /** A view that keeps to one thread until its {@link #unpin}. Called from a task on this one. */
  public Scheduler pin() {
    return this;
  }

  public void unpin() {}

  /** Blocks until the started root jobs are complete. */
  public final void joinRoots() throws InterruptedException {
    if (Worker.isInside(this)) {
      throw new IllegalStateException(
          "join() was called on a thread of the dispatcher that it would wait for. Call Job.join() from suspending code instead.");
    }
    requireNonNull(residents()).awaitRoots();
  }
}
