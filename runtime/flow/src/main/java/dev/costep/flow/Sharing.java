package dev.costep.flow;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** When {@link Flow#shareIn} and {@link Flow#stateIn} collect the flow that they share. */
public final class Sharing {
  private static final Sharing EAGERLY = new Sharing(true, null);
  private static final Sharing LAZILY = new Sharing(false, null);

  final boolean eager;

  /** Null if it never stops. */
  final @Nullable Duration stopAfter;

  private Sharing(boolean eager, @Nullable Duration stopAfter) {
    this.eager = eager;
    this.stopAfter = stopAfter;
  }

  /** From the start, whether or not anyone collects. */
  public static Sharing eagerly() {
    return EAGERLY;
  }

  /** From the first collector on. */
  public static Sharing lazily() {
    return LAZILY;
  }

  /** While there is a collector, afresh each time that one comes to an empty flow. */
  public static Sharing whileSubscribed() {
    return whileSubscribed(Duration.ZERO);
  }

  /** The same, but carrying on for {@code stopAfter} in case a collector comes back. */
  public static Sharing whileSubscribed(Duration stopAfter) {
    Arguments.notNegative(stopAfter, "time");
    return new Sharing(false, stopAfter);
  }
}
