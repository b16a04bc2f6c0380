package dev.costep.sync;

import dev.costep.SuspendRunnable;
import dev.costep.SuspendSupplier;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Mutex}.
 *
 * @hidden
 */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash"})
public final class Mutex_Steps {
  private Mutex_Steps() {}

  public static @Nullable Object lock(Carrier carrier, Mutex self) {
    return self.pool.acquire(Worker.of(carrier));
  }

  public static <X extends Exception> @Nullable Object withLock(
      Carrier carrier, Mutex self, SuspendRunnable<X> action) {
    return Holding.run(carrier, self.pool, action, false);
  }

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object withLock(
      Carrier carrier, Mutex self, SuspendSupplier<T, X> action) {
    return Holding.run(carrier, self.pool, action, true);
  }
}
