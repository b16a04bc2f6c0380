package dev.costep;

import dev.costep.internal.job.AsyncCoroutine;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A job with a result. */
public sealed interface Deferred<T extends @Nullable Object> extends Job
    permits CompletableDeferred, AsyncCoroutine {
  /**
   * Starts this job if it is lazy, waits, and returns its result or throws its failure. If it was
   * cancelled and the caller was not, throws a {@link CompletionException} around the cancellation.
   */
  @Suspend
  T await();

  /**
   * For ordinary code, once it is complete.
   *
   * @throws IllegalStateException before then
   */
  Result<T> result();

  @Override
  CompletableFuture<T> toFuture();
}
