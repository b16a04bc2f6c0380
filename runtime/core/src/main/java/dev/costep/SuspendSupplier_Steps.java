package dev.costep;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link SuspendSupplier}.
 *
 * @hidden
 */
public final class SuspendSupplier_Steps {
  private static final Overrides OVERRIDES = Overrides.of(SuspendSupplier.class, "get");

  private SuspendSupplier_Steps() {}

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object get(
      Carrier carrier, SuspendSupplier<T, X> self) {
    Invoker machine = OVERRIDES.find(self);
    if (machine != null) {
      return machine.invoke(carrier, self);
    }
    try {
      return self.get();
    } catch (Exception thrown) {
      return carrier.failed(thrown, null);
    }
  }
}
