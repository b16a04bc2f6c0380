package dev.costep.spi;

import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that matched a pattern whose type generated code cannot name. */
public final class Binding {
  /** The pattern variable, which the user's code may assign. */
  public @Nullable Object value;

  private Binding(@Nullable Object value) {
    this.value = value;
  }

  /** A binding. It is an {@code Object} because Java 17 refuses a pattern that always matches. */
  public static Object of(@Nullable Object value) {
    return new Binding(value);
  }

  /** A binding if {@code value} is an instance of {@code type}, and otherwise null. */
  public static @Nullable Object ifInstance(Class<?> type, @Nullable Object value) {
    return type.isInstance(value) ? new Binding(value) : null;
  }

  /** Reads a record's component as a pattern does, which wraps whatever the accessor throws. */
  public static @Nullable Object component(
      Supplier<@Nullable Object> accessor, BiFunction<String, Throwable, RuntimeException> wrap) {
    try {
      return accessor.get();
    } catch (Throwable thrown) {
      throw wrap.apply(thrown.toString(), thrown);
    }
  }
}
