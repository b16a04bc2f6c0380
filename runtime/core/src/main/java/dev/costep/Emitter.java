package dev.costep;

import org.jspecify.annotations.Nullable;

/** Where a generator or a flow puts its values. */
@FunctionalInterface
public interface Emitter<T extends @Nullable Object> {
  /** Hands over one value, and may wait until the next is wanted. */
  @Suspend
  void emit(T value);
}
