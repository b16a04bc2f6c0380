package dev.costep.internal.flow;

import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** What generated code calls for {@link Sink}. */
public final class Sink_Steps {
  private Sink_Steps() {}

  public static <T> @Nullable Object emit(Carrier carrier, Sink<T> self, T value) {
    // Two calls, so that the shared class stays out of what the JIT learns at the hot one.
    return self.cold == null ? self.first.apply(carrier, value) : self.applyCold(carrier, value);
  }
}
