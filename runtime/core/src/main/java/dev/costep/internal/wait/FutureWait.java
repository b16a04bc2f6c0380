package dev.costep.internal.wait;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A wait for a {@link CompletionStage}. Cancelling it cancels the future. */
public final class FutureWait extends Wait {
  private final CompletableFuture<?> future;

  private FutureWait(BodyJob job, CompletableFuture<?> future) {
    super(job);
    this.future = future;
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  public static @Nullable Object begin(Worker worker, CompletionStage<?> stage) {
    CompletableFuture<?> future = requireNonNull(stage, "The stage is null").toCompletableFuture();
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      future.cancel(true);
      return cancellation;
    }
    if (future.isDone() && !future.isCompletedExceptionally()) {
      return future.join();
    }
    FutureWait wait = new FutureWait(worker.job(), future);
    future.handle(
        (result, thrown) -> wait.resume(thrown == null ? result : Failure.of(unwrap(thrown))));
    return wait.isOver() ? wait.finish(worker, wait.outcome()) : worker.park(wait);
  }

  private static Throwable unwrap(Throwable thrown) {
    return thrown instanceof CompletionException && thrown.getCause() != null
        ? thrown.getCause()
        : thrown;
  }

  @Override
  protected void onCancelled() {
    // HttpClient aborts an exchange only if asked to interrupt.
    future.cancel(true);
  }

  @Override
  protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
    if (outcome instanceof Failure failure && failure.isCancellation()) {
      return Waits.foreignCancellation(worker, failure.error);
    }
    return unlessCancelled(outcome);
  }
}
