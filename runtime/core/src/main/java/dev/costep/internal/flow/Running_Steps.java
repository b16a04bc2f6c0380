package dev.costep.internal.flow;

import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** What generated code calls for {@link Running}. */
public final class Running_Steps {
  private Running_Steps() {}

  public static @Nullable Object checkActive(Carrier carrier) {
    return Worker.of(carrier).cancellation();
  }

  public static Object nanos(Carrier carrier) {
    return carrier.ofLong(Worker.of(carrier).job().settings.scheduler().now());
  }
}
