package dev.costep.internal.wait;

import dev.costep.Deferred;
import dev.costep.Job;
import dev.costep.internal.Failure;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Handler;
import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A wait for all of several results, which ends early at the first that is not a success. */
public final class AwaitAll extends Wait {
  private final List<Job> deferreds;
  private final List<Handler> handlers = new ArrayList<>();

  /** Unfinished jobs, plus one until all the handlers are registered. */
  private final AtomicInteger left = new AtomicInteger(1);

  private AwaitAll(BodyJob job, List<Job> deferreds) {
    super(job);
    this.deferreds = deferreds;
  }

  public static @Nullable Object begin(Worker worker, List<? extends Deferred<?>> given) {
    AwaitAll wait = new AwaitAll(worker.job(), List.copyOf(given));
    if (worker.cancellation() != null) {
      return wait.finish(worker, null);
    }
    for (Job deferred : wait.deferreds) {
      wait.watch((JobNode) deferred);
    }
    wait.countDown();
    return wait.isOver() ? wait.finish(worker, wait.outcome()) : worker.park(wait);
  }

  private void watch(JobNode deferred) {
    if (deferred.isCompleted() && !deferred.isCancelled()) {
      return;
    }
    deferred.start();
    left.incrementAndGet();
    Handler handler =
        new Handler(deferred, Handler.Moment.COMPLETION) {
          @Override
          protected void run() {
            if (!deferred.isCancelled()) {
              countDown();
            } else if (resume(deferred)) {
              deferred.markRead();
            }
          }
        };
    handlers.add(handler);
    handler.registerOrRun();
  }

  private void countDown() {
    if (left.decrementAndGet() == 0) {
      resume(null);
    }
  }

  @Override
  protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
    if (left.get() != 0) {
      handlers.forEach(Handler::dispose);
    }
    if (outcome instanceof JobNode unsuccessful) {
      return Waits.read(worker, unsuccessful);
    }
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      return failureBehind(cancellation);
    }
    @Nullable Object[] results = new Object[deferreds.size()];
    for (int i = 0; i < results.length; i++) {
      results[i] = ((JobNode) deferreds.get(i)).outcome();
    }
    return Collections.unmodifiableList(Arrays.asList(results));
  }

  /** As with one await, the failure that cancelled the reader is thrown if it is one of these. */
  private Failure failureBehind(Failure cancellation) {
    for (Job deferred : deferreds) {
      Failure failure = ((JobNode) deferred).failure();
      if (failure != null && failure.error == cancellation.error.getCause()) {
        ((JobNode) deferred).markRead();
        return failure;
      }
    }
    return cancellation;
  }
}
