package dev.costep.sync;

import dev.costep.internal.Failure;
import dev.costep.internal.SpinLock;
import dev.costep.internal.StackRoom;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Worker;
import dev.costep.internal.queue.Turn;
import dev.costep.internal.queue.WaitQueue;
import dev.costep.internal.queue.Waiter;
import org.jspecify.annotations.Nullable;

/**
 * The state of a {@link Mutex} or of {@link Permits}, under one lock.
 *
 * <p>A released permit goes straight to the longest waiter, so none is free while anyone waits and
 * nobody can overtake. The waiter is dispatched, never run by the releaser.
 */
final class PermitPool extends SpinLock {
  private final WaitQueue waiters = new WaitQueue(this);
  private final int total;
  private final String tooManyReleases;
  private int free;

  PermitPool(int total, int free, String tooManyReleases) {
    this.total = total;
    this.free = free;
    this.tooManyReleases = tooManyReleases;
  }

  /** Returns an outcome, which is null once the permit is held. */
  @Nullable Object acquire(Worker worker) {
    BodyJob job = worker.job();
    if (job.isCancelled()) {
      return job.cancellation();
    }
    StackRoom.require();
    // Without the lock, free is only a hint, which saves a waiter from taking the lock twice.
    return free > 0 && tryAcquire() ? null : worker.park(new Acquirer(job));
  }

  boolean tryAcquire() {
    lock();
    try {
      return takeFree();
    } finally {
      unlock();
    }
  }

  private boolean takeFree() {
    if (free == 0) {
      return false;
    }
    free--;
    return true;
  }

  void release() {
    Waiter heir;
    lock();
    try {
      heir = waiters.claimFirst(null);
      if (heir == null && free < total) {
        free++;
        return;
      }
    } finally {
      unlock();
    }
    if (heir == null) {
      throw new IllegalStateException(tooManyReleases);
    }
    heir.proceed();
  }

  int available() {
    lock();
    int seen = free;
    unlock();
    return seen;
  }

  private final class Acquirer extends Turn {
    Acquirer(BodyJob job) {
      super(job, waiters);
    }

    @Override
    protected @Nullable Object attempt() {
      return takeFree() ? this : null;
    }

    @Override
    protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
      return outcome instanceof Failure ? outcome : null;
    }
  }
}
