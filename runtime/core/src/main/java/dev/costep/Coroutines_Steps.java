package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Durations;
import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.Scopes;
import dev.costep.internal.job.Worker;
import dev.costep.internal.wait.AwaitAll;
import dev.costep.internal.wait.BlockingBody;
import dev.costep.internal.wait.CallbackWait;
import dev.costep.internal.wait.ConcurrentMapper;
import dev.costep.internal.wait.FutureWait;
import dev.costep.internal.wait.Race;
import dev.costep.internal.wait.Waits;
import dev.costep.spi.Carrier;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Coroutines}.
 *
 * @hidden
 */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash"})
public final class Coroutines_Steps {
  private Coroutines_Steps() {}

  public static Scope currentScope(Job scope) {
    JobNode job = (JobNode) scope;
    return new Scope(job, job.settings);
  }

  public static <X extends Exception> Job launch(Job scope, Block<X> block) throws X {
    JobNode parent = (JobNode) scope;
    return Launcher.launch(parent, parent.settings, Bodies.of(block), 0);
  }

  public static <X extends Exception> Job launch(Job scope, Context context, Block<X> block)
      throws X {
    JobNode parent = (JobNode) scope;
    return Launcher.launch(
        parent, parent.settings.inherit(Context.settingsOf(context)), Bodies.of(block), 0);
  }

  public static <X extends Exception> Job launchLazy(Job scope, Block<X> block) throws X {
    JobNode parent = (JobNode) scope;
    return Launcher.launch(parent, parent.settings, Bodies.of(block), Launcher.LAZY);
  }

  public static <X extends Exception> Job launchBackground(Job scope, Block<X> block) throws X {
    JobNode parent = (JobNode) scope;
    return Launcher.launch(parent, parent.settings, Bodies.of(block), Launcher.BACKGROUND);
  }

  public static <X extends Exception> Job launchBackground(
      Job scope, Context context, Block<X> block) throws X {
    JobNode parent = (JobNode) scope;
    return Launcher.launch(
        parent,
        parent.settings.inherit(Context.settingsOf(context)),
        Bodies.of(block),
        Launcher.BACKGROUND);
  }

  public static <T extends @Nullable Object, X extends Exception> Deferred<T> async(
      Job scope, ValueBlock<T, X> block) throws X {
    JobNode parent = (JobNode) scope;
    return Launcher.async(parent, parent.settings, Bodies.of(block), 0);
  }

  public static <T extends @Nullable Object, X extends Exception> Deferred<T> async(
      Job scope, Context context, ValueBlock<T, X> block) throws X {
    JobNode parent = (JobNode) scope;
    return Launcher.async(
        parent, parent.settings.inherit(Context.settingsOf(context)), Bodies.of(block), 0);
  }

  public static <T extends @Nullable Object, X extends Exception> Deferred<T> asyncLazy(
      Job scope, ValueBlock<T, X> block) throws X {
    JobNode parent = (JobNode) scope;
    return Launcher.async(parent, parent.settings, Bodies.of(block), Launcher.LAZY);
  }

  public static <X extends Exception> @Nullable Object coroutineScope(
      Carrier carrier, Block<X> block) {
    return Scopes.plain(Worker.of(carrier), Bodies.of(block));
  }

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object coroutineScope(
      Carrier carrier, ValueBlock<T, X> block) {
    return Scopes.plain(Worker.of(carrier), Bodies.of(block));
  }

  public static <X extends Exception> @Nullable Object supervisorScope(
      Carrier carrier, Block<X> block) {
    return Scopes.supervised(Worker.of(carrier), Bodies.of(block));
  }

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object supervisorScope(
      Carrier carrier, ValueBlock<T, X> block) {
    return Scopes.supervised(Worker.of(carrier), Bodies.of(block));
  }

  public static <X extends Exception> @Nullable Object nonCancellable(
      Carrier carrier, Block<X> block) {
    return Scopes.shielded(Worker.of(carrier), Bodies.of(block));
  }

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object nonCancellable(
      Carrier carrier, ValueBlock<T, X> block) {
    return Scopes.shielded(Worker.of(carrier), Bodies.of(block));
  }

  public static <X extends Exception> @Nullable Object withContext(
      Carrier carrier, Context context, Block<X> block) {
    return Scopes.withSettings(Worker.of(carrier), Context.settingsOf(context), Bodies.of(block));
  }

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object withContext(
      Carrier carrier, Context context, ValueBlock<T, X> block) {
    return Scopes.withSettings(Worker.of(carrier), Context.settingsOf(context), Bodies.of(block));
  }

  public static <X extends Exception> @Nullable Object withTimeout(
      Carrier carrier, Duration limit, Block<X> block) {
    return Scopes.timed(Worker.of(carrier), limit, Scopes.OnTimeout.THROW, Bodies.of(block));
  }

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object withTimeout(
      Carrier carrier, Duration limit, ValueBlock<T, X> block) {
    return Scopes.timed(Worker.of(carrier), limit, Scopes.OnTimeout.THROW, Bodies.of(block));
  }

  public static <T extends @Nullable Object, X extends Exception>
      @Nullable Object withTimeoutOrNull(Carrier carrier, Duration limit, ValueBlock<T, X> block) {
    return Scopes.timed(Worker.of(carrier), limit, Scopes.OnTimeout.NULL, Bodies.of(block));
  }

  public static <X extends Exception> @Nullable Object tryWithin(
      Carrier carrier, Duration limit, Block<X> block) {
    return Scopes.timed(Worker.of(carrier), limit, Scopes.OnTimeout.FALSE, Bodies.of(block));
  }

  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <T extends @Nullable Object, X extends Exception> @Nullable Object race(
      Carrier carrier, ValueBlock<T, X>... blocks) {
    return race(carrier, Arrays.asList(blocks));
  }

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object race(
      Carrier carrier, List<? extends ValueBlock<T, X>> blocks) {
    return Race.run(Worker.of(carrier), blocks.stream().map(block -> Bodies.of(block)).toList());
  }

  public static <T extends @Nullable Object, R extends @Nullable Object, X extends Exception>
      @Nullable Object mapConcurrent(
          Carrier carrier,
          Iterable<? extends T> items,
          int limit,
          SuspendFunction<T, R, X> function) {
    requireNonNull(function, "The function is null");
    return ConcurrentMapper.<T>run(
        Worker.of(carrier),
        items,
        limit,
        (on, item) -> SuspendFunction_Steps.apply(on, function, item),
        true);
  }

  public static <T extends @Nullable Object, X extends Exception>
      @Nullable Object forEachConcurrent(
          Carrier carrier, Iterable<? extends T> items, int limit, SuspendConsumer<T, X> action) {
    requireNonNull(action, "The action is null");
    return ConcurrentMapper.<T>run(
        Worker.of(carrier),
        items,
        limit,
        (on, item) -> SuspendConsumer_Steps.accept(on, action, item),
        false);
  }

  public static @Nullable Object delay(Carrier carrier, long millis) {
    return Waits.delay(Worker.of(carrier), TimeUnit.MILLISECONDS.toNanos(millis));
  }

  public static @Nullable Object delay(Carrier carrier, Duration time) {
    return Waits.delay(Worker.of(carrier), Durations.nanos(time));
  }

  public static @Nullable Object yieldNow(Carrier carrier) {
    return Worker.of(carrier).yieldNow();
  }

  public static @Nullable Object awaitCancellation(Carrier carrier) {
    return Waits.awaitCancellation(Worker.of(carrier));
  }

  public static <T extends @Nullable Object> @Nullable Object await(
      Carrier carrier, CompletionStage<T> stage) {
    return FutureWait.begin(Worker.of(carrier), stage);
  }

  public static <T extends @Nullable Object> @Nullable Object await(
      Carrier carrier, ContinuationTask<T> task) {
    return carrier instanceof Worker worker
        ? Scopes.await(worker, Launcher.claimed(task))
        : carrier.callTask(task);
  }

  public static <T extends @Nullable Object> @Nullable Object awaitCallback(
      Carrier carrier, Consumer<Callback<T>> register) {
    return CallbackWait.begin(Worker.of(carrier), register);
  }

  public static <T extends @Nullable Object> @Nullable Object awaitAll(
      Carrier carrier, List<? extends Deferred<? extends T>> deferreds) {
    return AwaitAll.begin(Worker.of(carrier), deferreds);
  }

  public static @Nullable Object joinAll(Carrier carrier, Job... jobs) {
    return joinAll(carrier, Arrays.asList(jobs));
  }

  public static @Nullable Object joinAll(Carrier carrier, List<? extends Job> jobs) {
    return Waits.joinAll(Worker.of(carrier), jobs);
  }

  public static <T extends @Nullable Object, X extends Exception> @Nullable Object blocking(
      Carrier carrier, Coroutines.BlockingCall<T, X> call) {
    requireNonNull(call, "The call is null");
    return Scopes.withSettings(
        Worker.of(carrier), Dispatchers.io().settings, new BlockingBody(call::call));
  }

  public static <X extends Exception> @Nullable Object blocking(
      Carrier carrier, Coroutines.BlockingAction<X> action) {
    requireNonNull(action, "The action is null");
    return Scopes.withSettings(
        Worker.of(carrier),
        Dispatchers.io().settings,
        new BlockingBody(() -> {
          action.run();
          return null;
        }));
  }
}
