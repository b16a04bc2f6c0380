package dev.costep;

import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Worker;
import dev.costep.internal.wait.Waits;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Deferred}.
 *
 * @hidden
 */
public final class Deferred_Steps {
  private Deferred_Steps() {}

  public static <T extends @Nullable Object> @Nullable Object await(
      Carrier carrier, Deferred<T> self) {
    return Waits.await(Worker.of(carrier), (JobNode) self);
  }
}
