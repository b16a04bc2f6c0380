package dev.costep;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link ValueBlock}.
 *
 * @hidden
 */
public final class ValueBlock_Steps {
  private static final Overrides OVERRIDES = Overrides.of(ValueBlock.class, "call");

  private ValueBlock_Steps() {}

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object call(
      Carrier carrier, ValueBlock<T, X> self) {
    Invoker machine = OVERRIDES.find(self);
    if (machine != null) {
      return machine.invoke(carrier, self);
    }
    try {
      return self.call();
    } catch (Exception thrown) {
      return carrier.failed(thrown, null);
    }
  }
}
