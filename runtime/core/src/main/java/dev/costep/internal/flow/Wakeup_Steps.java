package dev.costep.internal.flow;

import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Timer;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** What generated code calls for {@link Wakeup}. */
public final class Wakeup_Steps {
  private Wakeup_Steps() {}

  public static @Nullable Object await(Carrier carrier, Wakeup self) {
    Worker worker = Worker.of(carrier);
    BodyJob job = worker.job();
    if (job.isCancelled() || self.takeSignal()) {
      return job.cancellation();
    }
    return self.park(
        worker,
        new Wait(job) {
          @Override
          protected @Nullable Object finish(Worker resumed, @Nullable Object outcome) {
            return unlessCancelled(null);
          }
        });
  }

  public static @Nullable Object await(Carrier carrier, Wakeup self, long nanos) {
    Worker worker = Worker.of(carrier);
    BodyJob job = worker.job();
    if (job.isCancelled() || self.takeSignal()) {
      return job.cancellation();
    }
    Timer timer = new Timer(job);
    job.settings.scheduler().schedule(timer, nanos);
    return self.park(worker, timer);
  }
}
