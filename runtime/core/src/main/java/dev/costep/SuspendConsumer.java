package dev.costep;

import org.jspecify.annotations.Nullable;

/** A consumer that may suspend. Not a scope. */
@FunctionalInterface
public interface SuspendConsumer<T extends @Nullable Object, X extends Exception> {
  /** Runs it. */
  @Suspend
  void accept(T value) throws X;
}
