package dev.costep;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link SuspendConsumer}.
 *
 * @hidden
 */
public final class SuspendConsumer_Steps {
  private static final Overrides OVERRIDES =
      Overrides.of(SuspendConsumer.class, "accept", Object.class);

  private SuspendConsumer_Steps() {}

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object accept(
      Carrier carrier, SuspendConsumer<T, X> self, T value) {
    Invoker machine = OVERRIDES.find(self);
    if (machine != null) {
      return machine.invoke(carrier, self, value);
    }
    try {
      self.accept(value);
      return null;
    } catch (Exception thrown) {
      return carrier.failed(thrown, null);
    }
  }
}
