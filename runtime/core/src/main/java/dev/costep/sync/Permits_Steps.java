package dev.costep.sync;

import dev.costep.SuspendRunnable;
import dev.costep.SuspendSupplier;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Permits}.
 *
 * @hidden
 */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash"})
public final class Permits_Steps {
  private Permits_Steps() {}

  public static @Nullable Object acquire(Carrier carrier, Permits self) {
    return self.pool.acquire(Worker.of(carrier));
  }

  public static <X extends Exception> @Nullable Object withPermit(
      Carrier carrier, Permits self, SuspendRunnable<X> action) {
    return Holding.run(carrier, self.pool, action, false);
  }

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object withPermit(
      Carrier carrier, Permits self, SuspendSupplier<T, X> action) {
    return Holding.run(carrier, self.pool, action, true);
  }
}
