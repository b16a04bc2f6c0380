package dev.costep.internal.flow;

import dev.costep.Suspend;
import dev.costep.internal.job.HiddenFailures;
import dev.costep.spi.Carrier;
import java.util.List;
import java.util.concurrent.CancellationException;

/** What a flow asks about its coroutine, without a thread-local look-up. */
@SuppressWarnings("DoNotCallSuggester")
public final class Running {
  private Running() {}

  /** Throws if the job is cancelled. Never waits. */
  @Suspend
  public static void checkActive() {
    throw Carrier.plainCall();
  }

  /**
   * The failures suppressed under a cancellation that the flow ends, unless a job reported them.
   */
  public static List<Throwable> takeHidden(CancellationException cancellation) {
    return HiddenFailures.take(cancellation);
  }

  /** The dispatcher's clock, in nanoseconds. Never waits. */
  @Suspend
  public static long nanos() {
    throw Carrier.plainCall();
  }
}
