package dev.costep.internal;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Converts users' times to nanoseconds that can be added to a clock without overflow. */
public final class Durations {
  private Durations() {}

  /** Zero for a negative time, {@code Long.MAX_VALUE} for a huge one. */
  public static long nanos(Duration time) {
    return Math.max(0, TimeUnit.NANOSECONDS.convert(requireNonNull(time, "The duration is null")));
  }

  /** The sum of two times that are not negative, capped at {@code Long.MAX_VALUE}. */
  public static long plus(long time, long nanos) {
    long sum = time + nanos;
    return sum < 0 ? Long.MAX_VALUE : sum;
  }
}
