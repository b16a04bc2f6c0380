package dev.costep;

import dev.costep.internal.CallTask;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The suspending methods of {@link Coroutines} as tasks, for steps and ordinary code. */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash"})
public final class CoroutinesTasks {
  private CoroutinesTasks() {}

  /** A task that calls {@code coroutineScope}. */
  public static <X extends Exception> ContinuationTask<Void> coroutineScope(Block<X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.coroutineScope(carrier, block));
  }

  /** A task that calls {@code coroutineScope}. */
  public static <T extends @Nullable Object, X extends Exception>
      ContinuationTask<T> coroutineScope(ValueBlock<T, X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.coroutineScope(carrier, block));
  }

  /** A task that calls {@code supervisorScope}. */
  public static <X extends Exception> ContinuationTask<Void> supervisorScope(Block<X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.supervisorScope(carrier, block));
  }

  /** A task that calls {@code supervisorScope}. */
  public static <T extends @Nullable Object, X extends Exception>
      ContinuationTask<T> supervisorScope(ValueBlock<T, X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.supervisorScope(carrier, block));
  }

  /** A task that calls {@code nonCancellable}. */
  public static <X extends Exception> ContinuationTask<Void> nonCancellable(Block<X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.nonCancellable(carrier, block));
  }

  /** A task that calls {@code nonCancellable}. */
  public static <T extends @Nullable Object, X extends Exception>
      ContinuationTask<T> nonCancellable(ValueBlock<T, X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.nonCancellable(carrier, block));
  }

  /** A task that calls {@code withContext}. */
  public static <X extends Exception> ContinuationTask<Void> withContext(
      Context context, Block<X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.withContext(carrier, context, block));
  }

  /** A task that calls {@code withContext}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<T> withContext(
      Context context, ValueBlock<T, X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.withContext(carrier, context, block));
  }

  /** A task that calls {@code withTimeout}. */
  public static <X extends Exception> ContinuationTask<Void> withTimeout(
      Duration limit, Block<X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.withTimeout(carrier, limit, block));
  }

  /** A task that calls {@code withTimeout}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<T> withTimeout(
      Duration limit, ValueBlock<T, X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.withTimeout(carrier, limit, block));
  }

  /** A task that calls {@code withTimeoutOrNull}. */
  public static <T extends @Nullable Object, X extends Exception>
      ContinuationTask<@Nullable T> withTimeoutOrNull(Duration limit, ValueBlock<T, X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.withTimeoutOrNull(carrier, limit, block));
  }

  /** A task that calls {@code tryWithin}. */
  public static <X extends Exception> ContinuationTask<Boolean> tryWithin(
      Duration limit, Block<X> block) {
    return new CallTask<>(carrier -> Coroutines_Steps.tryWithin(carrier, limit, block));
  }

  /** A task that calls {@code race}. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<T> race(
      ValueBlock<T, X>... blocks) {
    return new CallTask<>(carrier -> Coroutines_Steps.race(carrier, blocks));
  }

  /** A task that calls {@code race}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<T> race(
      List<? extends ValueBlock<T, X>> blocks) {
    return new CallTask<>(carrier -> Coroutines_Steps.race(carrier, blocks));
  }

  /** A task that calls {@code mapConcurrent}. */
  public static <T extends @Nullable Object, R extends @Nullable Object, X extends Exception>
      ContinuationTask<List<R>> mapConcurrent(
          Iterable<? extends T> items, int limit, SuspendFunction<T, R, X> function) {
    return new CallTask<>(
        carrier -> Coroutines_Steps.mapConcurrent(carrier, items, limit, function));
  }

  /** A task that calls {@code forEachConcurrent}. */
  public static <T extends @Nullable Object, X extends Exception>
      ContinuationTask<Void> forEachConcurrent(
          Iterable<? extends T> items, int limit, SuspendConsumer<T, X> action) {
    return new CallTask<>(
        carrier -> Coroutines_Steps.forEachConcurrent(carrier, items, limit, action));
  }

  /** A task that calls {@code delay}. */
  public static ContinuationTask<Void> delay(long millis) {
    return new CallTask<>(carrier -> Coroutines_Steps.delay(carrier, millis));
  }

  /** A task that calls {@code delay}. */
  public static ContinuationTask<Void> delay(Duration time) {
    return new CallTask<>(carrier -> Coroutines_Steps.delay(carrier, time));
  }

  /** A task that calls {@code yieldNow}. */
  public static ContinuationTask<Void> yieldNow() {
    return new CallTask<>(carrier -> Coroutines_Steps.yieldNow(carrier));
  }

  /** A task that calls {@code awaitCancellation}. */
  public static ContinuationTask<Void> awaitCancellation() {
    return new CallTask<>(carrier -> Coroutines_Steps.awaitCancellation(carrier));
  }

  /** A task that calls {@code await}. */
  public static <T extends @Nullable Object> ContinuationTask<T> await(CompletionStage<T> stage) {
    return new CallTask<>(carrier -> Coroutines_Steps.await(carrier, stage));
  }

  /** A task that calls {@code await}. */
  public static <T extends @Nullable Object> ContinuationTask<T> await(ContinuationTask<T> task) {
    return new CallTask<>(carrier -> Coroutines_Steps.await(carrier, task));
  }

  /** A task that calls {@code awaitCallback}. */
  public static <T extends @Nullable Object> ContinuationTask<T> awaitCallback(
      Consumer<Callback<T>> register) {
    return new CallTask<>(carrier -> Coroutines_Steps.awaitCallback(carrier, register));
  }

  /** A task that calls {@code awaitAll}. */
  public static <T extends @Nullable Object> ContinuationTask<List<T>> awaitAll(
      List<? extends Deferred<? extends T>> deferreds) {
    return new CallTask<>(carrier -> Coroutines_Steps.awaitAll(carrier, deferreds));
  }

  /** A task that calls {@code joinAll}. */
  public static ContinuationTask<Void> joinAll(Job... jobs) {
    return new CallTask<>(carrier -> Coroutines_Steps.joinAll(carrier, jobs));
  }

  /** A task that calls {@code joinAll}. */
  public static ContinuationTask<Void> joinAll(List<? extends Job> jobs) {
    return new CallTask<>(carrier -> Coroutines_Steps.joinAll(carrier, jobs));
  }

  /** A task that calls {@code blocking}. */
  public static <T extends @Nullable Object, X extends Exception> ContinuationTask<T> blocking(
      Coroutines.BlockingCall<T, X> call) {
    return new CallTask<>(carrier -> Coroutines_Steps.blocking(carrier, call));
  }

  /** A task that calls {@code blocking}. */
  public static <X extends Exception> ContinuationTask<Void> blocking(
      Coroutines.BlockingAction<X> action) {
    return new CallTask<>(carrier -> Coroutines_Steps.blocking(carrier, action));
  }
}
