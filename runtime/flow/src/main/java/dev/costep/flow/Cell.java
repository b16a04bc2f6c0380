package dev.costep.flow;

import org.jspecify.annotations.Nullable;

/** What an operator remembers during one collection. */
final class Cell<T> {
  @Nullable T value;
  long count;
}
