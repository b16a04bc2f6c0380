package dev.costep;

import dev.costep.internal.job.ManualJob;
import org.jspecify.annotations.Nullable;

/** A result that its owner supplies. */
public sealed interface CompletableDeferred<T extends @Nullable Object> extends Deferred<T>
    permits ManualJob.WithResult {
  /** One with no parent. */
  static <T extends @Nullable Object> CompletableDeferred<T> of() {
    return new ManualJob.WithResult<>();
  }

  /** Supplies the result. False if it was completed or cancelled before. */
  boolean complete(T value);

  /** Supplies a failure. False if it was completed or cancelled before. */
  boolean completeExceptionally(Throwable failure);
}
