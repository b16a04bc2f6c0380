package dev.costep.internal.flow;

import dev.costep.Suspend;
import dev.costep.spi.Carrier;

/** What a flow asks about its coroutine for each value, without a thread-local look-up. */
@SuppressWarnings("DoNotCallSuggester")
public final class Running {
  private Running() {}

  /** Throws if the job is cancelled. Never waits. */
  @Suspend
  public static void checkActive() {
    throw Carrier.plainCall();
  }

  /** The dispatcher's clock, in nanoseconds. Never waits. */
  @Suspend
  public static long nanos() {
    throw Carrier.plainCall();
  }
}
