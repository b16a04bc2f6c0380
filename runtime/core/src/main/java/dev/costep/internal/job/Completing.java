package dev.costep.internal.job;

import static dev.costep.internal.job.JobState.BODY_DONE;
import static dev.costep.internal.job.JobState.CALLED;
import static dev.costep.internal.job.JobState.CANCELLED;
import static dev.costep.internal.job.JobState.COMPLETED;
import static dev.costep.internal.job.JobState.CUT_SHORT;
import static dev.costep.internal.job.JobState.PASSIVE;
import static dev.costep.internal.job.JobState.SEALED;
import static dev.costep.internal.job.JobState.SHIELDED;
import static dev.costep.internal.job.JobState.SWEEPING;
import static dev.costep.internal.job.JobState.SWEPT;
import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Attaches children, and completes jobs from the leaves upwards, without recursion. */
final class Completing {
  private Completing() {}

  /**
   * Makes an unpublished job a child of {@code parent}, cancelled if that is. False if the parent
   * has completed normally.
   */
  static boolean attach(JobNode child, JobNode parent) {
    int own = child.state();
    int state = parent.lock();
    try {
      if ((state & CANCELLED) != 0 && (own & SHIELDED) == 0) {
        child.outcome = parent.cancellation();
        child.unlock(own | CANCELLED);
      }
      if ((state & SEALED) != 0) {
        return (state & CANCELLED) != 0;
      }
      child.parent = parent;
      JobNode first = Link.append(parent.firstChild, child);
      if ((own & PASSIVE) != 0) {
        first = child;
        state &= ~SWEPT;
      }
      if (parent.firstChild != first) {
        parent.firstChild = first;
      }
    } finally {
      parent.unlock(state);
    }
    if ((own & PASSIVE) != 0 && (state & BODY_DONE) != 0) {
      proceed(parent, settle(parent, parent.lock()));
    }
    return true;
  }

  static IllegalStateException completedAlready(JobNode parent) {
    return new IllegalStateException(
        "Nothing can be started in "
            + parent
            + ", because it has completed. For work that outlives a scope, use a longer-lived one such as Scope.create(dispatcher).");
  }

  /** Moves a lazy child that has started out of the passive part of its parent's list. */
  static void activate(JobNode child) {
    JobNode parent = child.parent;
    if (parent != null) {
      int state = parent.lock();
      try {
        parent.firstChild = Link.append(Link.remove(parent.firstChild, child), child);
      } finally {
        parent.unlock(state);
      }
    }
  }

  /** Ends the body of {@code job} with a boxed outcome, and completes it if no child is left. */
  static void endBody(JobNode job, @Nullable Object outcome) {
    if (outcome instanceof Failure failure) {
      if (!failure.isCancellation() || !job.isCancelled()) {
        Cancelling.fail(job, failure);
      }
      if (failure != job.cancellation()) {
        HiddenFailures.report(job, failure);
      }
    }
    endBodyUnless(job, outcome, BODY_DONE);
  }

  /** Completes a child that has nothing to wait for and nobody to tell, but leaves it attached. */
  static boolean completeQuietly(JobNode job, @Nullable Object outcome) {
    if (outcome instanceof Failure || job.parent == null || !isUnwatchedLeaf(job)) {
      return false;
    }
    int state = job.lock();
    boolean quiet = (state & (CANCELLED | PASSIVE)) == 0 && isUnwatchedLeaf(job);
    if (quiet) {
      job.outcome = outcome;
    }
    job.unlock(quiet ? state | BODY_DONE | SEALED | COMPLETED : state);
    return quiet;
  }

  private static boolean isUnwatchedLeaf(JobNode job) {
    return job.firstChild == null && job.handlers == null;
  }

  /** Detaches the {@link Siblings} that were completed that way. */
  static void detachChain(Coroutine latest, JobNode parent) {
    int state = parent.lock();
    for (Coroutine child = latest; child != null; ) {
      Coroutine earlier = (Coroutine) child.top;
      child.top = null;
      unlink(child, parent);
      child = earlier;
    }
    proceed(parent, settle(parent, state));
  }

  /** The last part of {@link #endBody}. Does nothing if the job has one of the given bits. */
  static boolean endBodyUnless(JobNode job, @Nullable Object outcome, int unless) {
    int state = job.lock();
    if ((state & unless) != 0) {
      job.unlock(state);
      return false;
    }
    if (outcome instanceof Failure) {
      state |= CUT_SHORT;
    } else if ((state & CANCELLED) == 0) {
      job.outcome = outcome;
    }
    proceed(job, settle(job, state | BODY_DONE));
    return true;
  }

  /** Releases the lock. Returns the bit that it set and the caller must act on, or 0. */
  private static int settle(JobNode job, int state) {
    int action = 0;
    if ((state & (BODY_DONE | SWEEPING | SEALED)) == BODY_DONE) {
      JobNode first = job.firstChild;
      if (first == null) {
        action =
            (state & CANCELLED) != 0 && Failure.isFault(job.outcome) ? SEALED : SEALED | COMPLETED;
      } else if ((state & (SWEPT | CANCELLED)) == 0 && first.previous.has(PASSIVE)) {
        action = SWEEPING | SWEPT;
      }
    }
    job.unlock(state | action);
    return action;
  }

  private static void proceed(JobNode from, int firstAction) {
    JobNode job = from;
    int action = firstAction;
    while (action != 0) {
      if ((action & SWEEPING) != 0) {
        action = sweep(job);
        continue;
      }
      if ((action & COMPLETED) == 0) {
        report(job);
      }
      announce(job);
      JobNode parent = job.parent;
      if (parent == null) {
        return;
      }
      action = detach(job, parent);
      job = parent;
    }
  }

  private static int sweep(JobNode job) {
    List<JobNode> passive = new ArrayList<>();
    job.copyChildren(passive);
    passive.removeIf(child -> !child.has(PASSIVE));
    Cancelling.cancelAll(passive, Failure.cancellation("The rest of the job's scope has ended"));
    return settle(job, job.lock() & ~SWEEPING);
  }

  /** Comes before completion, so that whoever joins the job finds its failure reported. */
  private static void report(JobNode job) {
    // A job with no body reports nothing, and asking would cost a chain of them quadratic time.
    if (!job.has(CALLED) && (job.has(JobState.BODILESS) || !Cancelling.isTakenByParent(job))) {
      job.onUntakenFailure(requireNonNull(job.failure()));
    }
    job.unlock(job.lock() | COMPLETED);
  }

  private static void announce(JobNode job) {
    if (job.isCancelled()) {
      HiddenFailures.reportAtCompletion(job);
    }
    if (job.handlers != null) {
      Handler.runCompleted(job, false);
    }
    if (job.isCancelled()) {
      job.onCompleted();
    }
    if (job.handlers != null) {
      Handler.runCompleted(job, true);
    }
  }

  private static int detach(JobNode child, JobNode parent) {
    boolean cutShort = (child.state() & (CUT_SHORT | PASSIVE | CALLED)) == CUT_SHORT;
    int state = parent.lock();
    unlink(child, parent);
    return settle(parent, cutShort && (state & CANCELLED) != 0 ? state | CUT_SHORT : state);
  }

  private static void unlink(JobNode child, JobNode parent) {
    child.parent = null;
    JobNode first = Link.remove(parent.firstChild, child);
    if (parent.firstChild != first) {
      parent.firstChild = first;
    }
  }
}
