package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.DisposableHandle;
import dev.costep.Job;
import dev.costep.internal.job.Handler;
import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Wait.Claim;
import dev.costep.internal.job.Worker;
import dev.costep.internal.wait.Waits;
import org.jspecify.annotations.Nullable;

/** A select clause that joins a job, or awaits its result. */
final class JobClause<R extends @Nullable Object, X extends Exception> extends EventClause<R, X> {
  private final JobNode other;
  private final boolean reads;

  JobClause(Job other, boolean reads, Reaction reaction) {
    super(reaction);
    this.other = (JobNode) requireNonNull(other, "The clause's job is null");
    this.reads = reads;
  }

  @Override
  @Nullable Object poll() {
    return other.isCompleted() ? HAPPENED : null;
  }

  @Override
  void start() {
    other.start();
  }

  @Override
  DisposableHandle watch(Selection selection) {
    Handler handler =
        new Handler(other, Handler.Moment.COMPLETION) {
          @Override
          protected void run() {
            Claim claim = selection.claim(new Selection.Win(JobClause.this, HAPPENED));
            if (claim != Claim.LOST && reads && other.isCancelled()) {
              // Now, as the scope may end before the select resumes.
              other.markRead();
            }
            if (claim == Claim.MUST_WAKE) {
              selection.wake();
            }
          }
        };
    handler.registerOrRun();
    return handler;
  }

  @Override
  @Nullable Object outcomeOf(Worker worker, Object event) {
    return reads ? Waits.read(worker, other) : worker.cancellation();
  }
}
