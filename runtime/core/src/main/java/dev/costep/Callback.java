package dev.costep;

import org.jspecify.annotations.Nullable;

/** Wakes a coroutine from a callback API, on any thread. */
public interface Callback<T extends @Nullable Object> {
  /** False if the wait is already over, so that the caller can release {@code value}. */
  boolean resume(T value);

  /** Makes the wait throw {@code failure}. False if the wait is already over. */
  boolean fail(Throwable failure);

  /** Runs {@code action} on the cancelling thread if the wait is cancelled; at once if it was. */
  void onCancel(Runnable action);
}
