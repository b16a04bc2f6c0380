package dev.costep.internal.job;

import dev.costep.Result;
import dev.costep.internal.Failure;
import dev.costep.internal.Outcome;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Hands a job's outcome to ordinary code. */
final class JobResults {
  private JobResults() {}

  static <T extends @Nullable Object> Result<T> result(JobNode job) {
    if (!job.isCompleted()) {
      throw new IllegalStateException(job + " is not complete. Await it, or use toFuture().");
    }
    if (job.isCancelled()) {
      job.markRead();
    }
    return new Outcome<>(job.outcome());
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  static <T extends @Nullable Object> CompletableFuture<T> future(JobNode job) {
    CompletableFuture<T> future = new CompletableFuture<>();
    new UserHandler(job, Handler.Moment.COMPLETION) {
      @Override
      void callUser() {
        if (!(job.outcome() instanceof Failure failure)) {
          future.complete(new Outcome<T>(job.outcome()).get());
        } else if (!future.isDone()) {
          job.markRead();
          future.completeExceptionally(failure.error);
        }
      }
    }.install(true);
    // Whatever ends the future first, orTimeout for one, nobody is left to take the result.
    future.handle((result, failure) -> {
      job.cancel();
      return null;
    });
    job.start();
    return future;
  }
}
