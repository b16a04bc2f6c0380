package dev.costep.internal.flow;

import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** What generated code calls for {@link Sink}. */
public final class Sink_Steps {
  private Sink_Steps() {}

  public static <T> @Nullable Object emit(Carrier carrier, Sink<T> self, T value) {
    if (self.cold != null && self.cold.countValue()) {
      self.specialise();
    }
    return self.first.apply(carrier, value);
  }
}
