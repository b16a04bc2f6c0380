package dev.costep.internal.job;

import static dev.costep.internal.job.JobState.BODILESS;
import static dev.costep.internal.job.JobState.BODY_DONE;
import static dev.costep.internal.job.JobState.CALLED;
import static dev.costep.internal.job.JobState.CANCELLED;
import static dev.costep.internal.job.JobState.SEALED;
import static dev.costep.internal.job.JobState.SHIELDED;
import static dev.costep.internal.job.JobState.SUPERVISOR;
import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends cancellation down the tree and failure up it, without recursion. */
public final class Cancelling {
  private Cancelling() {}

  /** Cancels {@code job} and all below it. */
  public static void cancel(JobNode job, Failure cancellation) {
    if (record(job, cancellation, CANCELLED | SEALED)) {
      spread(job, cancellation);
    }
  }

  /** Cancels each of {@code jobs}, a list that this uses up, and all below them. */
  static void cancelAll(List<JobNode> jobs, Failure cancellation) {
    // Mark parents first and wake children first: a woken job then finds all its family
    // cancelled, and clean-up starts at the leaves.
    List<JobNode> marked = new ArrayList<>(jobs.size());
    while (!jobs.isEmpty()) {
      JobNode job = jobs.remove(jobs.size() - 1);
      int state = job.lock();
      try {
        if ((state & (CANCELLED | SEALED | SHIELDED)) == 0) {
          marked.add(job);
          job.copyChildrenLocked(jobs);
          job.outcome = cancellation;
          state |= CANCELLED;
        }
      } finally {
        job.unlock(state);
      }
    }
    VarHandle.fullFence();
    for (int i = marked.size() - 1; i >= 0; i--) {
      tell(marked.get(i));
    }
  }

  /** Fails {@code job}, or cancels it if that is what {@code failure} is. False if too late. */
  public static boolean fail(JobNode job, Failure failure) {
    if (failure.isCancellation()) {
      cancel(job, failure);
      return true;
    }
    if (job.has(SEALED)) {
      return false;
    }
    climb(job, failure, new ArrayList<>());
    return true;
  }

  /** Fails a job that has no body, unless it has been completed or cancelled. */
  static boolean failIfActive(JobNode job, Failure failure) {
    if (!record(job, failure, CANCELLED | BODY_DONE)) {
      return false;
    }
    List<JobNode> cancelled = new ArrayList<>();
    cancelled.add(job);
    climb(failure.isCancellation() ? null : takingParent(job), failure, cancelled);
    return true;
  }

  /** Fails a job whose dispatcher refused it, once however many of its steps are refused. */
  public static void reject(JobNode job, Throwable rejection) {
    Failure known = job.failure();
    if (known == null || known.error.getClass() != rejection.getClass()) {
      fail(job, Failure.of(rejection));
    }
  }

  /** Whether the failure of {@code job} reaches an ancestor that will hand it to someone. */
  static boolean isTakenByParent(JobNode job) {
    JobNode parent = takingParent(job);
    while (parent != null && parent.has(BODILESS)) {
      parent = takingParent(parent);
    }
    return parent != null;
  }

  private static @Nullable JobNode takingParent(JobNode job) {
    JobNode parent = job.parent;
    return parent == null || job.has(CALLED) || parent.has(SUPERVISOR) ? null : parent;
  }

  /** Records the failure all the way up before telling anyone, so no ancestor completes without. */
  private static void climb(@Nullable JobNode from, Failure failure, List<JobNode> cancelled) {
    for (JobNode job = from; job != null; job = takingParent(job)) {
      int state = job.lock();
      Object before = job.outcome;
      if ((state & SEALED) != 0 || Failure.isFault(before)) {
        job.unlock(state);
        if (before instanceof Failure first) {
          suppress(job, first, failure, requireNonNull(from));
        }
        break;
      }
      job.outcome = failure;
      job.unlock(state | CANCELLED);
      if ((state & CANCELLED) == 0) {
        cancelled.add(job);
      } else if (before instanceof Failure replaced) {
        HiddenFailures.reportLater(job, replaced);
      }
    }
    for (JobNode job : cancelled) {
      spread(job, failure.asCancellation());
    }
  }

  private static void suppress(JobNode job, Failure first, Failure later, JobNode origin) {
    if (job != origin && job instanceof ManualJob manual && !isTakenByParent(job)) {
      // The child reports this failure itself, so it must not show under the first one yet.
      manual.suppressOnCompletion(later.error);
    } else if (!first.suppress(later.error)) {
      origin.settings.report(later.error);
    }
  }

  private static boolean record(JobNode job, Failure failure, int unless) {
    int state = job.lock();
    boolean open = (state & unless) == 0;
    if (open) {
      job.outcome = failure;
    }
    job.unlock(open ? state | CANCELLED : state);
    return open;
  }

  /** Takes the cancellation of a job that has been marked to its children, and then to itself. */
  private static void spread(JobNode job, Failure cancellation) {
    // Safe without the lock: a child that comes after the mark cancels itself.
    if (job.firstChild == null) {
      VarHandle.fullFence();
    } else {
      List<JobNode> children = new ArrayList<>();
      job.copyChildren(children);
      cancelAll(children, cancellation);
    }
    tell(job);
  }

  /** Follows a fence: either this sees the job's wait, or the wait sees the mark as it parks. */
  private static void tell(JobNode job) {
    if (job.handlers != null) {
      Handler.runCancelling(job);
    }
    job.onCancelled();
  }
}
