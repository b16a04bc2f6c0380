package dev.costep.internal.job;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Cancellation;
import dev.costep.internal.Failure;
import java.util.concurrent.CancellationException;

/**
 * Reports failures that were suppressed under a cancellation, as when a resource fails to close
 * while its job is being cancelled. No caller would look there.
 *
 * <p>Looking takes a lock, so of the jobs that share a cancellation and a handler only the topmost
 * does, once the others have ended.
 */
final class HiddenFailures {
  private HiddenFailures() {}

  static void report(JobNode job, Failure cancellation) {
    if (cancellation.error instanceof Cancellation shared) {
      for (Throwable hidden : shared.takeSuppressed()) {
        if (!(hidden instanceof CancellationException)) {
          job.settings.report(hidden);
        }
      }
    }
  }

  static void reportAtCompletion(JobNode job) {
    Failure cancellation = requireNonNull(job.cancellation());
    JobNode parent = job.parent;
    if (parent == null
        || parent.settings != job.settings
        || parent.cancellation() != cancellation) {
      report(job, cancellation);
    }
  }

  /** For a cancellation that a failure has replaced as the outcome of {@code job}. */
  static void reportLater(JobNode job, Failure cancellation) {
    new Handler(job, Handler.Moment.COMPLETION) {
      @Override
      protected void run() {
        report(job, cancellation);
      }
    }.registerOrRun();
  }
}
