package dev.costep.internal.job;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;

/**
 * Reports failures that were suppressed under a cancellation, as when a resource fails to close
 * while its job is being cancelled. No caller would look there.
 *
 * <p>Looking takes a lock, so of the jobs that share a cancellation and a handler only the topmost
 * does, once the others have ended.
 */
public final class HiddenFailures {
  /** How many of each cancellation's suppressed failures have been reported. Guarded by itself. */
  private static final Map<Throwable, Integer> REPORTED = new WeakHashMap<>();

  private HiddenFailures() {}

  static void report(JobNode job, Failure failure) {
    if (!failure.isCancellation()) {
      return;
    }
    for (Throwable hidden : take(failure.error)) {
      job.settings.report(hidden);
    }
  }

  /** The failures under {@code cancellation} that nobody has been given yet. */
  public static List<Throwable> take(Throwable cancellation) {
    Throwable[] hidden = cancellation.getSuppressed();
    return hidden.length == 0
        ? List.of()
        : Arrays.stream(hidden)
            .skip(take(cancellation, hidden.length))
            .filter(each -> !(each instanceof CancellationException))
            .toList();
  }

  /** Marks the first {@code count} as reported, and returns how many were before. */
  private static int take(Throwable cancellation, int count) {
    synchronized (REPORTED) {
      int before = REPORTED.getOrDefault(cancellation, 0);
      REPORTED.put(cancellation, Math.max(before, count));
      return before;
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
