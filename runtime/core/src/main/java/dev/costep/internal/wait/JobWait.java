package dev.costep.internal.wait;

import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Handler;
import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import org.jspecify.annotations.Nullable;

/** A wait for one job, by {@code join} or {@code await}. */
final class JobWait extends Wait {
  private final JobNode other;
  private final boolean reads;
  private final Handler handler;

  private JobWait(BodyJob job, JobNode other, boolean reads) {
    super(job);
    this.other = other;
    this.reads = reads;
    this.handler =
        new Handler(other, Handler.Moment.COMPLETION) {
          @Override
          protected void run() {
            if (reads && other.isCancelled()) {
              // Now, as the scope may end before the reader resumes.
              other.markRead();
            }
            resume(null);
          }
        };
  }

  static @Nullable Object begin(Worker worker, JobNode other, boolean reads) {
    if (!other.isCompleted() && worker.cancellation() == null) {
      other.start();
      JobWait wait = new JobWait(worker.job(), other, reads);
      if (wait.handler.register()) {
        return worker.park(wait);
      }
    }
    return reads ? Waits.read(worker, other) : worker.cancellation();
  }

  @Override
  protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
    handler.dispose();
    return reads ? Waits.read(worker, other) : worker.cancellation();
  }
}
