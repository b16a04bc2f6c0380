package dev.costep.internal.wait;

import dev.costep.Job;
import dev.costep.internal.Failure;
import dev.costep.internal.StackRoom;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Timer;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import dev.costep.spi.Frame;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Waits for time and for jobs. Each returns an outcome. */
public final class Waits {
  private Waits() {}

  public static @Nullable Object delay(Worker worker, long nanos) {
    BodyJob job = worker.job();
    if (nanos <= 0 || job.isCancelled()) {
      return job.cancellation();
    }
    StackRoom.require();
    Timer timer = new Timer(job);
    job.settings.scheduler().schedule(timer, nanos);
    return worker.park(timer);
  }

  public static @Nullable Object awaitCancellation(Worker worker) {
    Failure cancellation = worker.cancellation();
    return cancellation != null ? cancellation : worker.park(new Wait(worker.job()));
  }

  public static @Nullable Object join(Worker worker, JobNode other) {
    return JobWait.begin(worker, other, false);
  }

  public static @Nullable Object await(Worker worker, JobNode deferred) {
    return JobWait.begin(worker, deferred, true);
  }

  public static @Nullable Object joinAll(Worker worker, List<? extends Job> jobs) {
    Iterator<Job> each = List.<Job>copyOf(jobs).iterator();
    return new Frame() {
      @Override
      public @Nullable Object resume(Carrier carrier, @Nullable Object last) {
        Object outcome = last;
        while (outcome == null && each.hasNext()) {
          outcome = join((Worker) carrier, (JobNode) each.next());
          if (carrier.suspended()) {
            return carrier.suspend(this, 0, outcome);
          }
        }
        return outcome;
      }
    }.resume(worker, worker.cancellation());
  }

  /** What a job that is awaiting {@code deferred} gets, if that is complete or it is cancelled. */
  public static @Nullable Object read(Worker worker, JobNode deferred) {
    Failure failure = deferred.failure();
    if (failure != null && !failure.isCancellation()) {
      // Even if cancelled: often this very failure is what cancelled the reader.
      deferred.markRead();
      return failure;
    }
    Failure own = worker.cancellation();
    if (own != null) {
      return own;
    }
    return failure == null ? deferred.outcome() : foreignCancellation(worker, failure.error);
  }

  /** The outcome of awaiting work that was cancelled: a failure, unless this job is about to be. */
  public static Object foreignCancellation(Worker worker, Throwable cancellation) {
    Failure own = worker.job().comingCancellation();
    return own != null
        ? own
        : worker.failed(
            new CompletionException("The awaited work was cancelled", cancellation), null);
  }
}
