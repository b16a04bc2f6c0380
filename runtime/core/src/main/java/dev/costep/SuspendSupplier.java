package dev.costep;

import org.jspecify.annotations.Nullable;

/** A supplier that may suspend. Not a scope. */
@FunctionalInterface
public interface SuspendSupplier<T extends @Nullable Object, X extends Exception> {
  /** Runs it. */
  @Suspend
  T get() throws X;
}
