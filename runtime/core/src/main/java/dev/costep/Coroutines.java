package dev.costep;

import dev.costep.internal.job.PlainCalls;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import dev.costep.spi.InCoroutine;
import dev.costep.spi.InScope;
import dev.costep.spi.ScopeBody;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The static import: {@code import static dev.costep.Coroutines.*}.
 *
 * <p>The processor replaces each call that needs a coroutine or a scope. The bodies here only
 * report a call that it did not see.
 */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash", "DoNotCallSuggester"})
public final class Coroutines {
  private Coroutines() {}

  /**
   * For ordinary code: runs {@code task} on a new looper on this thread, and returns its result. A
   * checked failure arrives in a {@link CompletionException}.
   *
   * @throws IllegalStateException inside a coroutine, except on {@link Dispatchers#io()}
   */
  public static <T extends @Nullable Object> T runBlocking(ContinuationTask<T> task) {
    return runBlocking(task, RuntimeException.class);
  }

  /** The same, but a failure of type {@code checked} is thrown as it is. */
  public static <T extends @Nullable Object, X extends Exception> T runBlocking(
      ContinuationTask<T> task, Class<X> checked) throws X {
    try (EventLooper looper = new EventLooper()) {
      return looper.runBlocking(task, checked);
    }
  }

  /**
   * Does nothing, but lets a {@code try} catch a checked failure of a future, a Deferred or a flow
   * by name.
   */
  public static <X extends Exception> void mayThrow(Class<X> checked) throws X {}

  /** The job of the innermost scope. */
  @InCoroutine
  public static Job currentJob() {
    return PlainCalls.requireRunning("currentJob").scope();
  }

  /** The context of the running coroutine. */
  @InCoroutine
  public static Context currentContext() {
    return new Context(PlainCalls.requireRunning("currentContext").job().settings);
  }

  /** Throws the job's {@link CancellationException} if it has been cancelled. */
  @InCoroutine
  public static void ensureActive() {
    Worker worker = PlainCalls.requireRunning("ensureActive");
    worker.check(worker.cancellation());
  }

  /** The dispatcher's clock, real or virtual. */
  @InCoroutine
  public static Duration now() {
    return Duration.ofNanos(PlainCalls.requireRunning("now").job().settings.scheduler().now());
  }

  /** The enclosing scope, to hand to ordinary code. */
  @InScope
  public static Scope currentScope() {
    throw Carrier.plainCall();
  }

  /**
   * Starts a child of the enclosing scope. {@code throws X} makes javac ask that scope to declare
   * what the child may throw; the call itself never throws it.
   */
  @InScope
  public static <X extends Exception> Job launch(Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with {@code context} added. */
  @InScope
  public static <X extends Exception> Job launch(Context context, Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /** A child that waits to be started or joined. It is cancelled if its scope ends first. */
  @InScope
  public static <X extends Exception> Job launchLazy(Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /** A child that is cancelled, and waited for, once the rest of the scope has ended. */
  @InScope
  public static <X extends Exception> Job launchBackground(Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with {@code context} added. */
  @InScope
  public static <X extends Exception> Job launchBackground(Context context, Block<X> block)
      throws X {
    throw Carrier.plainCall();
  }

  /** Starts a child with a result. */
  @InScope
  public static <T extends @Nullable Object, X extends Exception> Deferred<T> async(
      ValueBlock<T, X> block) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with {@code context} added. */
  @InScope
  public static <T extends @Nullable Object, X extends Exception> Deferred<T> async(
      Context context, ValueBlock<T, X> block) throws X {
    throw Carrier.plainCall();
  }

  /** A child with a result, which waits to be started or awaited. */
  @InScope
  public static <T extends @Nullable Object, X extends Exception> Deferred<T> asyncLazy(
      ValueBlock<T, X> block) throws X {
    throw Carrier.plainCall();
  }

  /**
   * Runs the block and waits for what it launched. The first failure cancels the rest, and is
   * thrown.
   */
  @Suspend
  public static <X extends Exception> void coroutineScope(Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with a result. */
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> T coroutineScope(
      ValueBlock<T, X> block) throws X {
    throw Carrier.plainCall();
  }

  /** A scope whose children fail alone. A failure of the block itself still cancels them. */
  @Suspend
  public static <X extends Exception> void supervisorScope(Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with a result. */
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> T supervisorScope(
      ValueBlock<T, X> block) throws X {
    throw Carrier.plainCall();
  }

  /** A scope that its caller's cancellation does not reach, for clean-up that has to wait. */
  @Suspend
  public static <X extends Exception> void nonCancellable(Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with a result. */
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> T nonCancellable(
      ValueBlock<T, X> block) throws X {
    throw Carrier.plainCall();
  }

  /** A scope with {@code context} added, on its dispatcher if it has one. */
  @Suspend
  public static <X extends Exception> void withContext(Context context, Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with a result. */
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> T withContext(
      Context context, ValueBlock<T, X> block) throws X {
    throw Carrier.plainCall();
  }

  /**
   * A scope that is cancelled after {@code limit}, and then throws {@link TimedOutException}. A
   * block that runs to its end all the same keeps its result.
   */
  @Suspend
  public static <X extends Exception> void withTimeout(Duration limit, Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with a result. */
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> T withTimeout(
      Duration limit, ValueBlock<T, X> block) throws X {
    throw Carrier.plainCall();
  }

  /** Like {@code withTimeout}, but null if the block ran out of time. */
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> @Nullable T withTimeoutOrNull(
      Duration limit, ValueBlock<T, X> block) throws X {
    throw Carrier.plainCall();
  }

  /** Like {@code withTimeout}, but false if the block ran out of time. */
  @Suspend
  public static <X extends Exception> boolean tryWithin(Duration limit, Block<X> block) throws X {
    throw Carrier.plainCall();
  }

  /**
   * The first success; the others are cancelled, waited for and ignored. If all fail: the first
   * failure, with the rest suppressed.
   */
  @SafeVarargs
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> T race(ValueBlock<T, X>... blocks)
      throws X {
    throw Carrier.plainCall();
  }

  /** The same, for a list. */
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> T race(
      List<? extends ValueBlock<T, X>> blocks) throws X {
    throw Carrier.plainCall();
  }

  /**
   * Results in input order, with at most {@code limit} coroutines alive. Fails fast. Each call is a
   * scope.
   */
  @Suspend
  public static <T extends @Nullable Object, R extends @Nullable Object, X extends Exception>
      List<R> mapConcurrent(
          Iterable<? extends T> items, int limit, @ScopeBody SuspendFunction<T, R, X> function)
          throws X {
    throw Carrier.plainCall();
  }

  /** The same, with no results. */
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> void forEachConcurrent(
      Iterable<? extends T> items, int limit, @ScopeBody SuspendConsumer<T, X> action) throws X {
    throw Carrier.plainCall();
  }

  /** Waits on the dispatcher's clock. Zero or less does not wait. */
  @Suspend
  public static void delay(long millis) {
    throw Carrier.plainCall();
  }

  /** The same, for a duration. */
  @Suspend
  public static void delay(Duration time) {
    throw Carrier.plainCall();
  }

  /** Lets the other ready tasks run first. */
  @Suspend
  public static void yieldNow() {
    throw Carrier.plainCall();
  }

  /** Waits until the job is cancelled, and throws. */
  @Suspend
  public static void awaitCancellation() {
    throw Carrier.plainCall();
  }

  /**
   * The stage's result, or its failure unwrapped. Cancelling the wait cancels the future: await a
   * {@code copy()} of a shared one. A future that someone else cancelled gives a {@link
   * CompletionException}.
   */
  @Suspend
  public static <T extends @Nullable Object> T await(CompletionStage<T> stage) {
    throw Carrier.plainCall();
  }

  /** Runs {@code task} as a subroutine. */
  @Suspend
  public static <T extends @Nullable Object> T await(ContinuationTask<T> task) {
    throw Carrier.plainCall();
  }

  /** Calls {@code register} with a callback, and waits until that is resumed. */
  @Suspend
  public static <T extends @Nullable Object> T awaitCallback(Consumer<Callback<T>> register) {
    throw Carrier.plainCall();
  }

  /** All the results, in order. Throws as soon as one fails. */
  @Suspend
  public static <T extends @Nullable Object> List<T> awaitAll(
      List<? extends Deferred<? extends T>> deferreds) {
    throw Carrier.plainCall();
  }

  /** Waits until all the jobs are complete. */
  @Suspend
  public static void joinAll(Job... jobs) {
    throw Carrier.plainCall();
  }

  /** The same, for a list. */
  @Suspend
  public static void joinAll(List<? extends Job> jobs) {
    throw Carrier.plainCall();
  }

  /** Runs a call that blocks on {@link Dispatchers#io()}; cancellation interrupts it. */
  @Suspend
  public static <T extends @Nullable Object, X extends Exception> T blocking(
      BlockingCall<T, X> call) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with no result. */
  @Suspend
  public static <X extends Exception> void blocking(BlockingAction<X> action) throws X {
    throw Carrier.plainCall();
  }

  /** A call that blocks its thread. */
  @FunctionalInterface
  public interface BlockingCall<T extends @Nullable Object, X extends Exception> {
    /** Makes the call. */
    T call() throws X, InterruptedException;
  }

  /** A call that blocks its thread and has no result. */
  @FunctionalInterface
  public interface BlockingAction<X extends Exception> {
    /** Makes the call. */
    void run() throws X, InterruptedException;
  }
}
