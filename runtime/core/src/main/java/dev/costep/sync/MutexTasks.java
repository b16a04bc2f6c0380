package dev.costep.sync;

import dev.costep.ContinuationTask;
import dev.costep.SuspendRunnable;
import dev.costep.SuspendSupplier;
import dev.costep.internal.CallTask;
import org.jspecify.annotations.Nullable;

/** The suspending methods of {@link Mutex} as tasks, for steps and ordinary code. */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash"})
public final class MutexTasks {
  private MutexTasks() {}

  /** A task that calls {@link Mutex#lock}. */
  public static ContinuationTask<Void> lock(Mutex self) {
    return new CallTask<>(carrier -> Mutex_Steps.lock(carrier, self));
  }

  /** A task that calls {@link Mutex#withLock}. */
  public static <X extends Exception> ContinuationTask<Void> withLock(
      Mutex self, SuspendRunnable<X> action) {
    return new CallTask<>(carrier -> Mutex_Steps.withLock(carrier, self, action));
  }

  /** A task that calls {@link Mutex#withLock}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<T> withLock(
      Mutex self, SuspendSupplier<T, X> action) {
    return new CallTask<>(carrier -> Mutex_Steps.withLock(carrier, self, action));
  }
}
