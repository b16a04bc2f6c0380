package dev.costep;

import dev.costep.internal.flow.Outlet;
import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Emitter}.
 *
 * @hidden
 */
public final class Emitter_Steps {
  private static final Overrides OVERRIDES = Overrides.of(Emitter.class, "emit", Object.class);

  private Emitter_Steps() {}

  public static <T extends @Nullable Object> @Nullable Object emit(
      Carrier carrier, Emitter<T> self, T value) {
    if (self instanceof Generator<?>.Out out) {
      // Ahead of the call below, whose many receivers keep the JIT from inlining it.
      return out.invoke(carrier, self, value);
    }
    if (self instanceof Outlet<?> outlet) {
      return outlet.invoke(carrier, self, value);
    }
    Invoker machine = OVERRIDES.find(self);
    if (machine != null) {
      return machine.invoke(carrier, self, value);
    }
    self.emit(value);
    return null;
  }
}
