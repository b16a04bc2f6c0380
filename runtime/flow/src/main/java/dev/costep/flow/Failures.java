package dev.costep.flow;

import static dev.costep.Coroutines.currentJob;
import static dev.costep.spi.Carrier.rethrow;
import static java.util.Objects.requireNonNull;

import dev.costep.Suspend;
import dev.costep.SuspendRunnable;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Keeps failures from being lost where two parts of a flow end at once. */
final class Failures {
  private Failures() {}

  /** What to throw for both: a failure rather than a cancellation, and else {@code first}. */
  @SuppressWarnings("ReferenceEquality")
  static Throwable merge(Throwable first, @Nullable Throwable second) {
    if (second == null || second == first || second instanceof CancellationException) {
      return first;
    }
    if (first instanceof CancellationException) {
      return second;
    }
    if (first.getCause() != second && !Arrays.asList(first.getSuppressed()).contains(second)) {
      first.addSuppressed(second);
    }
    return first;
  }

  /** A source's cancellation, as a failure that cannot pass for the end of the flow. */
  static Throwable cutShort(Throwable cause) {
    return cause instanceof CancellationException
        ? new CompletionException("The flow's source was cancelled before its end", cause)
        : cause;
  }

  /** Runs {@code action} while {@code pending} is yet to be thrown. What it throws carries that. */
  @Suspend
  @SuppressWarnings("swallowed-cancellation") // Only in favour of a failure.
  static void runBefore(@Nullable Throwable pending, SuspendRunnable<?> action) {
    try {
      action.run();
    } catch (Throwable thrown) {
      boolean bothCancel =
          thrown instanceof CancellationException && pending instanceof CancellationException;
      throw rethrow(bothCancel ? requireNonNull(pending) : merge(thrown, pending));
    }
  }

  /** Runs the body of a child whose values would go missing if it cancelled itself. */
  @Suspend
  static void runToEnd(SuspendRunnable<?> body) throws Exception {
    try {
      body.run();
    } catch (CancellationException thrown) {
      if (currentJob().isCancelled()) {
        throw thrown;
      }
      throw rethrow(cutShort(thrown));
    }
  }
}
