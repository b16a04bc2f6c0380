package dev.costep;

import dev.costep.internal.job.ManualJob;

/** A job that its owner completes. It still waits for its children. */
public sealed interface CompletableJob extends Job permits ManualJob.Plain {
  /** Completes it once its children are. False if it was completed or cancelled before. */
  boolean complete();

  /** Fails it, and cancels its children. False if it was completed or cancelled before. */
  boolean completeExceptionally(Throwable failure);
}
