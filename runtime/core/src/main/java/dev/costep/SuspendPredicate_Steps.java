package dev.costep;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link SuspendPredicate}.
 *
 * @hidden
 */
public final class SuspendPredicate_Steps {
  private static final Overrides OVERRIDES =
      Overrides.of(SuspendPredicate.class, "test", Object.class);

  private SuspendPredicate_Steps() {}

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object test(
      Carrier carrier, SuspendPredicate<T, X> self, T value) {
    Invoker machine = OVERRIDES.find(self);
    if (machine != null) {
      return machine.invoke(carrier, self, value);
    }
    try {
      return self.test(value);
    } catch (Exception thrown) {
      return carrier.failed(thrown, null);
    }
  }
}
