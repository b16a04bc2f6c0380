package dev.costep.internal.job;

import dev.costep.internal.Failure;
import dev.costep.internal.SpinLock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The jobs of a dispatcher that can be closed. Only those whose parent is elsewhere are listed:
 * cancelling them reaches the rest, so an ordinary child costs nothing here.
 */
public final class Residents {
  /** Told, outside the lock, when the last root job has completed and when closing has ended. */
  private final Runnable listener;

  /** The scope of the root jobs, for failures that nobody reads. */
  private final ManualJob.Plain lifetime = ManualJob.create(null, false);

  /** The monitor is only for threads that wait. */
  private final SpinLock lock = new SpinLock() {};

  // Guarded by lock.
  private @Nullable Entry first;
  private boolean closing;
  private int startedRoots;

  private volatile boolean hasRoots;
  private volatile boolean closed;

  public Residents(Runnable listener) {
    this.listener = listener;
  }

  static @Nullable JobNode lifetimeOf(Scheduler scheduler) {
    Residents residents = scheduler.residents();
    return residents == null ? null : residents.lifetime;
  }

  /** Lists a job that has not run yet, unless its parent stands for it. */
  static void admit(JobNode job) {
    JobNode parent = job.parent;
    if (parent != null && parent.settings == job.settings) {
      return;
    }
    Scheduler scheduler = job.settings.scheduler();
    Residents residents = scheduler.residents();
    if (residents != null
        && (parent == null
            || !parent.settings.hasScheduler()
            || parent.settings.scheduler().residents() != residents)) {
      residents.add(job);
    }
  }

  private void add(JobNode job) {
    Entry entry = new Entry(job);

    lock.lock();
    boolean late = closing && !closed;
    first = Link.append(first, entry);
    if (isStartedRoot(job)) {
      countRoot();
    }
    lock.unlock();
    new Handler(job, Handler.Moment.LAST) {
      @Override
      protected void run() {
        leave(entry);
      }
    }.registerOrRun();
    if (late) {
      Cancelling.cancel(job, closeCancellation());
    }
  }

  void rootStarted() {
    lock.lock();
    countRoot();
    lock.unlock();
  }

  private void countRoot() {
    if (startedRoots++ == 0) {
      hasRoots = true;
    }
  }

  private void leave(Entry entry) {
    boolean changed = false;
    lock.lock();
    first = Link.remove(first, entry);
    if (isStartedRoot(entry.job) && --startedRoots == 0) {
      hasRoots = false;
      changed = true;
    }
    changed |= closeIfEmpty();
    lock.unlock();
    if (changed) {
      announce();
    }
  }

  /** Cancels every job. The dispatcher is closed once they are all complete. */
  public void close() {
    lock.lock();
    closing = true;
    boolean changed = closeIfEmpty();
    lock.unlock();
    if (changed) {
      announce();
    }
    Cancelling.cancelAll(jobs(), closeCancellation());
  }

  /** Whether this thread is running code that a job here must wait for, on any dispatcher. */
  public boolean waitsForThisThread() {
    for (Worker worker = Worker.current(); worker != null; worker = worker.outer) {
      if (worker.coroutine != null && isAtOrAbove(worker.job())) {
        return true;
      }
    }
    return isAtOrAbove(UserHandler.heldUpByThisThread());
  }

  private boolean isAtOrAbove(@Nullable JobNode descendant) {
    for (JobNode job = descendant; job != null; job = job.parent) {
      if (job.settings.hasScheduler() && job.settings.scheduler().residents() == this) {
        return true;
      }
    }
    return false;
  }

  private boolean closeIfEmpty() {
    if (!closing || closed || first != null) {
      return false;
    }
    closed = true;
    return true;
  }

  private void announce() {
    if (closed) {
      lifetime.complete();
    }
    synchronized (this) {
      notifyAll();
    }
    listener.run();
  }

  public void cancelRoots(Failure cancellation) {
    List<JobNode> roots = jobs();
    roots.removeIf(job -> !job.has(JobState.ROOT));
    Cancelling.cancelAll(roots, cancellation);
  }

  /** The listed jobs, oldest first, in a new list. */
  public List<JobNode> jobs() {
    List<JobNode> jobs = new ArrayList<>();
    lock.lock();
    try {
      for (Entry entry = first; entry != null; entry = Link.after(first, entry)) {
        jobs.add(entry.job);
      }
    } finally {
      lock.unlock();
    }
    return jobs;
  }

  public boolean hasRoots() {
    return hasRoots;
  }

  public boolean isClosed() {
    return closed;
  }

  synchronized void awaitRoots() throws InterruptedException {
    while (hasRoots) {
      wait();
    }
  }

  /** Blocks until closing has ended or {@code nanos} have passed. Keeps an interrupt for later. */
  public synchronized void awaitClosed(long nanos) {
    long start = System.nanoTime();
    boolean interrupted = false;
    for (long left = nanos; !closed && left > 0; left = nanos - (System.nanoTime() - start)) {
      try {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static boolean isStartedRoot(JobNode job) {
    return (job.state() & (JobState.ROOT | JobState.NEW)) == JobState.ROOT;
  }

  private static Failure closeCancellation() {
    return Failure.cancellation("The job's dispatcher was closed");
  }

  private static final class Entry extends Link<Entry> {
    final JobNode job;

    Entry(JobNode job) {
      this.job = job;
    }
  }
}
