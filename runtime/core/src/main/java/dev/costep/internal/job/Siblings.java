package dev.costep.internal.job;

import org.jspecify.annotations.Nullable;

/**
 * Children of one job that have completed on one thread, and are yet to leave their parent's list.
 * They leave together, which takes the parent's lock once and keeps two threads off it.
 *
 * <p>They may stay only while the thread runs another child of that parent, which keeps it from
 * completing anyway. So whoever makes one of these must call {@link #leaveUnlessJoinedBy} with each
 * task before running it, and close it or call that with null before doing anything else.
 */
public final class Siblings implements AutoCloseable {
  private static final int MOST = 256;

  private final Worker worker;

  /** Each holds the one before in place of its frames. */
  private @Nullable Coroutine latest;

  private int count;

  public Siblings(Worker worker) {
    this.worker = worker;
    worker.siblings = this;
  }

  @Override
  public void close() {
    worker.siblings = null;
    leaveUnlessJoinedBy(null);
  }

  public boolean isEmpty() {
    return count == 0;
  }

  void add(Coroutine completed) {
    completed.top = latest;
    latest = completed;
    if (++count == MOST) {
      leave();
    }
  }

  public void leaveUnlessJoinedBy(@Nullable Task task) {
    Coroutine last = latest;
    if (last != null
        && !(task instanceof Coroutine next
            && next.parent == last.parent
            && !next.has(JobState.PASSIVE))) {
      leave();
    }
  }

  @SuppressWarnings("NullAway") // There is one, and it has a parent.
  private void leave() {
    Coroutine last = latest;
    latest = null;
    count = 0;
    Completing.detachChain(last, last.parent);
  }
}
