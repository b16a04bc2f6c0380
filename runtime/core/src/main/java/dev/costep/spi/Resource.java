package dev.costep.spi;

import org.jspecify.annotations.Nullable;

/** The resource of a try statement, whose type generated code cannot name. */
public record Resource(@Nullable Object value) implements AutoCloseable {
  @Override
  public void close() {
    Operators.close(value, null);
  }
}
