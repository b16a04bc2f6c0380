package dev.costep;

import org.jspecify.annotations.Nullable;

/** A function that may suspend. Not a scope. */
@FunctionalInterface
public interface SuspendFunction<
    T extends @Nullable Object, R extends @Nullable Object, X extends Exception> {
  /** Runs it. */
  @Suspend
  R apply(T value) throws X;
}
