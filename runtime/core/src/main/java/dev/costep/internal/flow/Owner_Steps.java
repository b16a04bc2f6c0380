package dev.costep.internal.flow;

import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** What generated code calls for {@link Owner}. */
public final class Owner_Steps {
  private Owner_Steps() {}

  public static Object current(Carrier carrier) {
    Worker worker = Worker.of(carrier);
    return new Owner(worker.identity(), worker.job().settings);
  }

  public static @Nullable Object check(Carrier carrier, Owner self) {
    Worker worker = Worker.of(carrier);
    BodyJob job = worker.job();
    if (worker.identity() != self.coroutine || job.settings != self.settings) {
      self.refuseUnlessAlike(worker);
    }
    return job.cancellation();
  }
}
