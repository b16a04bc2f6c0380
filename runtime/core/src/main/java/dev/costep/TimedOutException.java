package dev.costep;

import java.time.Duration;

/** A block ran out of time. A failure, not a cancellation. */
public final class TimedOutException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** For work that was given {@code limit}. */
  public TimedOutException(Duration limit) {
    super("Timed out after " + limit);
  }
}
