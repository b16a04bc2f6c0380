package dev.costep;

import org.jspecify.annotations.Nullable;

/** A predicate that may suspend. Not a scope. */
@FunctionalInterface
public interface SuspendPredicate<T extends @Nullable Object, X extends Exception> {
  /** Runs it. */
  @Suspend
  boolean test(T value) throws X;
}
