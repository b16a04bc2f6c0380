package dev.costep;

import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Worker;
import dev.costep.internal.wait.Waits;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Job}.
 *
 * @hidden
 */
public final class Job_Steps {
  private Job_Steps() {}

  public static @Nullable Object join(Carrier carrier, Job self) {
    return Waits.join(Worker.of(carrier), (JobNode) self);
  }

  public static @Nullable Object cancelAndJoin(Carrier carrier, Job self) {
    self.cancel();
    return join(carrier, self);
  }
}
