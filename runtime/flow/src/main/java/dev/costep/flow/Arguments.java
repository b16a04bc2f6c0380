package dev.costep.flow;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Checks what users hand to flows. */
final class Arguments {
  private Arguments() {}

  static <T> T given(@Nullable T argument, String name) {
    if (argument == null) {
      throw new NullPointerException("The " + name + " is null");
    }
    return argument;
  }

  static int atLeast(int least, int number, String name) {
    if (number < least) {
      throw new IllegalArgumentException(
          "The " + name + " must be at least " + least + ", but is " + number);
    }
    return number;
  }

  /** In nanoseconds, capped at {@code Long.MAX_VALUE}. */
  static long notNegative(Duration time, String name) {
    if (given(time, name).isNegative()) {
      throw new IllegalArgumentException("The " + name + " must not be negative, but is " + time);
    }
    return TimeUnit.NANOSECONDS.convert(time);
  }

  /** In nanoseconds, capped at {@code Long.MAX_VALUE}. */
  static long positive(Duration time, String name) {
    if (given(time, name).isNegative() || time.isZero()) {
      throw new IllegalArgumentException("The " + name + " must be positive, but is " + time);
    }
    return TimeUnit.NANOSECONDS.convert(time);
  }
}
