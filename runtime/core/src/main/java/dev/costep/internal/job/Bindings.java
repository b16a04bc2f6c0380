package dev.costep.internal.job;

import dev.costep.internal.Failure;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The context bindings that are entered on one thread. A failure in one fails the job. */
final class Bindings {
  /** Outermost first; null where entering failed or gave nothing to close. */
  private @Nullable Object[] entered = new Object[4];

  private int depth;

  /** Enters or closes bindings until the first {@code count} of {@code job} are in force. */
  void adjust(BodyJob job, int count) {
    if (count > entered.length) {
      entered = Arrays.copyOf(entered, 2 * count);
    }
    while (depth != count) {
      try {
        if (depth < count) {
          int index = depth++;
          entered[index] = job.settings.bindings.get(index).get();
        } else {
          Object innermost = entered[--depth];
          entered[depth] = null;
          if (innermost != null) {
            ((AutoCloseable) innermost).close();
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
