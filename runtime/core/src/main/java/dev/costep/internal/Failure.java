package dev.costep.internal;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The outcome of a call or job that threw. Returning one is far cheaper than throwing. */
public final class Failure extends Signal {
  public final Throwable error;

  /** Whether the error's stack trace shows the user's frames yet. A race only repeats the work. */
  public boolean traced;

  /** What the jobs that this failure cancels are given. */
  private volatile @Nullable Failure cancellation;

  /** Later failures, so that one which arrives by two routes is suppressed once. */
  private @Nullable Set<Throwable> later;

  Failure(Throwable error) {
    this.error = error;
  }

  public static Failure of(Throwable error) {
    return error instanceof Cancellation shared ? shared.outcome : new Failure(error);
  }

  public static Failure cancellation(String reason) {
    return new Cancellation(reason, null).outcome;
  }

  /** Whether {@code outcome} is a failure other than a cancellation. */
  public static boolean isFault(@Nullable Object outcome) {
    return outcome instanceof Failure failure && !failure.isCancellation();
  }

  /** The outcome of work that ended with {@code outcome} and whose clean-up threw. */
  public static Failure afterCleanUp(@Nullable Object outcome, Throwable thrown) {
    if (outcome instanceof Failure first
        && (!first.isCancellation() || thrown instanceof CancellationException)) {
      if (!(thrown instanceof CancellationException)) {
        first.suppress(thrown);
      }
      return first;
    }
    return of(thrown);
  }

  public boolean isCancellation() {
    return error instanceof CancellationException;
  }

  public Failure asCancellation() {
    if (isCancellation()) {
      return this;
    }
    Failure known = cancellation;
    return known != null ? known : createCancellation();
  }

  private synchronized Failure createCancellation() {
    if (cancellation == null) {
      cancellation = new Cancellation("The job was cancelled by a failure", error).outcome;
    }
    return cancellation;
  }

  /** Records a later failure under this one. False if this exception cannot hold any. */
  public synchronized boolean suppress(Throwable other) {
    if (other == error) {
      return true;
    }
    if (later == null) {
      Set<Throwable> known = Collections.newSetFromMap(new IdentityHashMap<>());
      Collections.addAll(known, error.getSuppressed());
      if (known.add(other)) {
        error.addSuppressed(other);
      }
      if (error.getSuppressed().length == 0) {
        return false;
      }
      later = known;
    } else if (later.add(other)) {
      error.addSuppressed(other);
    }
    return true;
  }
}
