package dev.costep.test;

import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.ensureActive;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.fail;

import dev.costep.Block;
import dev.costep.Suspend;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Assertions whose block may suspend. */
public final class CoroutineAssertions {
  private CoroutineAssertions() {}

  /**
   * Runs {@code block} and its children, and returns their failure, which must be of type {@code
   * expected}. The cancellation of the calling job never counts as that failure.
   */
  @Suspend
  public static <X extends Throwable> X assertFails(Class<X> expected, Block<?> block) {
    requireNonNull(expected, "The expected class is null");
    requireNonNull(block, "The block is null");
    Throwable failure = null;
    try {
      coroutineScope(block);
    } catch (CancellationException cancellation) {
      ensureActive();
      failure = cancellation;
    } catch (Throwable thrown) {
      failure = thrown;
    }
    return as(expected, failure);
  }

  static <X extends Throwable> X as(Class<X> expected, @Nullable Throwable failure) {
    if (expected.isInstance(failure)) {
      return expected.cast(requireNonNull(failure));
    }
    String found = failure == null ? "nothing was thrown" : "got " + failure;
    return fail("Expected " + expected.getName() + ", but " + found, failure);
  }
}
