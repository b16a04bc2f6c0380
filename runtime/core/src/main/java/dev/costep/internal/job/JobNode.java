package dev.costep.internal.job;

import static java.util.Objects.requireNonNull;

import dev.costep.DisposableHandle;
import dev.costep.Job;
import dev.costep.internal.Failure;
import dev.costep.internal.Fields;
import dev.costep.internal.SpinLock;
import dev.costep.internal.StackRoom;
import dev.costep.spi.Carrier;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A job's state and its place in the tree. {@link JobState} has the states; {@link Cancelling} and
 * {@link Completing} move between them.
 *
 * <p>The lock is held for a few field writes, never while other code runs, and never two at once.
 */
public abstract non-sealed class JobNode extends Link<JobNode> implements Job {
  private static final VarHandle STATE = Fields.handle(MethodHandles.lookup(), "state", int.class);

  private volatile int state;

  public final Settings settings;

  /** Set before the job is published, and cleared once it is complete. */
  @Nullable JobNode parent;

  /** Under the lock. Passive children come first, so the last one tells if any other is left. */
  @Nullable JobNode firstChild;

  /** Under the lock until the job is complete. */
  @Nullable Handler handlers;

  /** Written under the lock: a {@link Failure} exactly when it is cancelled, else the result. */
  @Nullable Object outcome;

  JobNode(Settings settings, int flags) {
    this.settings = settings;
    STATE.set(this, flags);
  }

  /** Takes the lock, and returns the state without it. */
  final int lock() {
    int free = state & ~JobState.LOCKED;
    return STATE.compareAndSet(this, free, free | JobState.LOCKED) ? free : lockContended();
  }

  private int lockContended() {
    for (int spins = 0; ; spins++) {
      int seen = state;
      if ((seen & JobState.LOCKED) == 0
          && STATE.compareAndSet(this, seen, seen | JobState.LOCKED)) {
        return seen;
      }
      SpinLock.backOff(spins);
    }
  }

  /** Publishes {@code newState} and releases the lock. */
  final void unlock(int newState) {
    STATE.setRelease(this, newState);
  }

  final int state() {
    return state;
  }

  final boolean has(int anyOf) {
    return (state & anyOf) != 0;
  }

  /** Called once, outside the lock, after this job's children have been told. */
  abstract void onCancelled();

  /** Called with a failure that neither a parent nor a caller takes, just before completion. */
  void onUntakenFailure(Failure failure) {
    settings.report(failure.error);
  }

  /** Called once a cancelled or failed job is complete and its handlers have run. */
  void onCompleted() {}

  /** Records that someone has been given this job's failure. */
  public void markRead() {}

  /** What a wait in this job throws; null unless it is cancelled. */
  public final @Nullable Failure cancellation() {
    return isCancelled() && outcome instanceof Failure failure ? failure.asCancellation() : null;
  }

  /** Why this job is cancelled; null if it is not. */
  public final @Nullable Failure failure() {
    return isCancelled() ? (Failure) outcome : null;
  }

  /** The result or failure of a complete job. */
  public final @Nullable Object outcome() {
    return outcome;
  }

  /** The cancellation that has reached this job, or is on its way down from an ancestor. */
  public final @Nullable Failure comingCancellation() {
    JobNode job = this;
    while (job != null && !job.isCancelled()) {
      job = job.has(JobState.SHIELDED) ? null : job.parent;
    }
    return job == null ? null : job.cancellation();
  }

  /** Adds the children to {@code into}. */
  final void copyChildren(List<JobNode> into) {
    int seen = lock();
    try {
      copyChildrenLocked(into);
    } finally {
      unlock(seen);
    }
  }

  final void copyChildrenLocked(List<JobNode> into) {
    for (JobNode child = firstChild; child != null; child = after(firstChild, child)) {
      into.add(child);
    }
  }

  @Override
  public final boolean isActive() {
    return !has(JobState.NEW | JobState.CANCELLED | JobState.COMPLETED);
  }

  @Override
  public final boolean isCompleted() {
    return has(JobState.COMPLETED);
  }

  @Override
  public final boolean isCancelled() {
    return has(JobState.CANCELLED);
  }

  @Override
  public boolean start() {
    return false;
  }

  @Override
  public final void cancel() {
    StackRoom.require();
    if (!has(JobState.CANCELLED | JobState.SEALED)) {
      Cancelling.cancel(this, Failure.cancellation("The job was cancelled"));
    }
  }

  @Override
  public final void cancel(CancellationException cause) {
    StackRoom.require();
    Cancelling.cancel(this, Failure.of(requireNonNull(cause, "The cause is null")));
  }

  @Override
  public final void cancelChildren() {
    StackRoom.require();
    List<JobNode> children = new ArrayList<>();
    copyChildren(children);
    Cancelling.cancelAll(children, Failure.cancellation("The job's parent cancelled its children"));
  }

  @Override
  public final CancellationException getCancellationException() {
    boolean completed = isCompleted();
    Failure cancellation = cancellation();
    if (cancellation != null) {
      return (CancellationException) cancellation.error;
    }
    if (!completed) {
      throw new IllegalStateException(this + " has been neither cancelled nor completed");
    }
    return new CancellationException("The job has completed normally");
  }

  @Override
  public final void join() {
    throw Carrier.plainCall();
  }

  @Override
  public final void cancelAndJoin() {
    throw Carrier.plainCall();
  }

  @Override
  public final @Nullable Job parent() {
    return isCompleted() ? null : parent;
  }

  @Override
  public final List<Job> children() {
    return Collections.unmodifiableList(incompleteChildren());
  }

  /** A child leaves the list a little after it has completed. */
  final List<JobNode> incompleteChildren() {
    List<JobNode> children = new ArrayList<>();
    copyChildren(children);
    children.removeIf(JobNode::isCompleted);
    return children;
  }

  @Override
  public final DisposableHandle invokeOnCompletion(Consumer<@Nullable Throwable> handler) {
    return invokeOnCompletion(false, true, handler);
  }

  @Override
  public final DisposableHandle invokeOnCompletion(
      boolean onCancelling, boolean invokeImmediately, Consumer<@Nullable Throwable> action) {
    requireNonNull(action, "The handler is null");
    UserHandler handler =
        new UserHandler(
            this, onCancelling ? Handler.Moment.CANCELLING : Handler.Moment.COMPLETION) {
          @Override
          void callUser() {
            Failure failure = failure();
            action.accept(failure == null ? null : failure.error);
          }
        };
    handler.install(invokeImmediately);
    return handler;
  }

  @Override
  public CompletableFuture<?> toFuture() {
    return JobResults.future(this);
  }

  @Override
  public final String dump() {
    return JobDump.of(this);
  }

  @Override
  public final String toString() {
    return JobDump.label(this) + " @" + Integer.toHexString(System.identityHashCode(this));
  }
}
