package dev.costep;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link SuspendFunction}.
 *
 * @hidden
 */
public final class SuspendFunction_Steps {
  private static final Overrides OVERRIDES =
      Overrides.of(SuspendFunction.class, "apply", Object.class);

  private SuspendFunction_Steps() {}

  public static <T extends @Nullable Object, R extends @Nullable Object, X extends Exception>
      @Nullable Object apply(Carrier carrier, SuspendFunction<T, R, X> self, T value) {
    Invoker machine = OVERRIDES.find(self);
    if (machine != null) {
      return machine.invoke(carrier, self, value);
    }
    try {
      return self.apply(value);
    } catch (Exception thrown) {
      return carrier.failed(thrown, null);
    }
  }
}
