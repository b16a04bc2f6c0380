package dev.costep.spi;

import dev.costep.internal.job.Worker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What generated code needs in order to say in an expression what Java has no syntax for. */
public final class Operators {
  private Operators() {}

  /** Gives an expression the target type {@code T}. */
  public static <T extends @Nullable Object> T typed(T value) {
    return value;
  }

  /** Makes an assignment part of a condition that it leaves true. */
  public static boolean bind(@Nullable Object assigned) {
    return true;
  }

  /** Makes a statement of any expression. */
  public static void discard(@Nullable Object value) {}

  /** Evaluates an expression before a static member of {@code T} is selected from the result. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public static <T> @Nullable T after(@Nullable Object value) {
    return null;
  }

  /** Tells the compiler that the code around this call may throw {@code X}. */
  public static <X extends Throwable> void mayThrow() throws X {}

  /** A boxed value of any numeric type, ready to be widened. */
  public static Number number(Object boxed) {
    return boxed instanceof Character letter ? Integer.valueOf(letter) : (Number) boxed;
  }

  /**
   * Closes a resource as a try statement does, while {@code failure} is on its way out, if given.
   */
  public static void close(@Nullable Object resource, @Nullable Throwable failure) {
    try {
      if (resource != null) {
        ((AutoCloseable) resource).close();
      }
    } catch (Throwable thrown) {
      if (failure == null) {
        throw Carrier.rethrow(thrown);
      }
      failure.addSuppressed(traced(thrown));
    }
  }

  /** Puts the user's frames in the stack trace of an exception that has just been created. */
  public static <T extends Throwable> T traced(Carrier carrier, T created) {
    carrier.caught(created, null);
    return created;
  }

  /** The same, for code that has no carrier at hand. */
  public static <T extends Throwable> T traced(T thrown) {
    Carrier running = Worker.running();
    if (running == null) {
      Traces.rewrite(thrown, List.of());
    } else {
      running.caught(thrown, null);
    }
    return thrown;
  }
}
