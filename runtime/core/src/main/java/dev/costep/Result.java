package dev.costep;

import org.jspecify.annotations.Nullable;

/** A value or a failure. */
public interface Result<T extends @Nullable Object> {
  /** Whether this holds a value. */
  boolean isSuccess();

  /** The value; throws the failure, as it is. */
  T get();

  /** The failure, or null. */
  @Nullable Throwable failure();
}
