package dev.costep.internal.job;

import dev.costep.internal.Failure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The context bindings that are entered on one thread. A failure in one fails the job. */
final class Bindings {
  /** Outermost first; null where entering failed or gave nothing to close. */
  private final List<@Nullable AutoCloseable> entered = new ArrayList<>();

  /** Enters or closes bindings until the first {@code count} of {@code job} are in force. */
  void adjust(BodyJob job, int count) {
    while (entered.size() != count) {
      try {
        int depth = entered.size();
        if (depth < count) {
          entered.add(null);
          entered.set(depth, job.settings.bindings.get(depth).get());
        } else {
          AutoCloseable innermost = entered.remove(depth - 1);
          if (innermost != null) {
            innermost.close();
          }
        }
      } catch (Throwable thrown) {
        if (!Cancelling.fail(job, Failure.of(thrown))) {
          job.settings.report(thrown);
        }
      }
    }
  }
}
