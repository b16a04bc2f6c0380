package dev.costep;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link SuspendRunnable}.
 *
 * @hidden
 */
public final class SuspendRunnable_Steps {
  private static final Overrides OVERRIDES = Overrides.of(SuspendRunnable.class, "run");

  private SuspendRunnable_Steps() {}

  public static <X extends Exception> @Nullable Object run(
      Carrier carrier, SuspendRunnable<X> self) {
    Invoker machine = OVERRIDES.find(self);
    if (machine != null) {
      return machine.invoke(carrier, self);
    }
    try {
      self.run();
      return null;
    } catch (Exception thrown) {
      return carrier.failed(thrown, null);
    }
  }
}
