package dev.costep.flow;

import static dev.costep.flow.Arguments.atLeast;
import static dev.costep.flow.Arguments.given;

import dev.costep.Block;
import dev.costep.Context;
import dev.costep.ContinuationTask;
import dev.costep.Emitter;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.SuspendFunction;
import dev.costep.SuspendPredicate;
import dev.costep.TimedOutException;
import dev.costep.channel.Channel;
import dev.costep.internal.flow.Kind;
import dev.costep.internal.flow.Sink;
import dev.costep.spi.ScopeBody;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.Flow.Publisher;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A cold stream whose producer and operators may suspend. It runs only when collected, afresh each
 * time, one value at a time in the collector's coroutine, unless an operator says otherwise.
 *
 * <p>A flow holds no nulls. Its failure reaches the collector as it was thrown, after the values
 * that came before it; {@code mayThrow} lets a {@code try} name a checked one.
 */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash"})
public sealed class Flow<T> permits SharedFlow {
  /** A capacity for a buffer that grows as needed. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** Emits a flow's values. It is a scope's body, like {@link Block}. */
  @FunctionalInterface
  @ScopeBody
  public interface Producer<T> {
    /** Emits from this coroutine only, and lets what {@code emit} throws pass. */
    @Suspend
    void produce(Emitter<T> out) throws Exception;
  }

  /** Emits any number of values for one input, by the rules of a {@link Producer}. */
  @FunctionalInterface
  @ScopeBody
  public interface Transformer<T, R> {
    /** Emits what {@code input} becomes. */
    @Suspend
    void transform(T input, Emitter<R> out) throws Exception;
  }

  /** A function of two values that may suspend. */
  @FunctionalInterface
  public interface Combiner<A, B, R> {
    /** The result, which is not null. */
    @Suspend
    R combine(A first, B second) throws Exception;
  }

  /** Decides whether a flow that has failed is collected again. It may wait first. */
  @FunctionalInterface
  public interface RetryPolicy {
    /** {@code attempt} is 0 at the first failure. */
    @Suspend
    boolean shouldRetry(Throwable failure, long attempt) throws Exception;
  }

  final Source<T> source;

  Flow(Source<T> source) {
    this.source = source;
  }

  // Builders.

  /** Runs {@code producer} for each collector. Within suspending code, the lambda may suspend. */
  public static <T> Flow<T> create(Producer<T> producer) {
    return new Flow<>(new Builders.Produced<>(given(producer, "producer")));
  }

  /** The same from ordinary code: {@code Flow.from(out -> FooTasks.prices(out))}. */
  public static <T> Flow<T> from(Function<Emitter<T>, ContinuationTask<?>> producer) {
    return new Flow<>(new Builders.FromTask<>(given(producer, "producer")));
  }

  /** The given values. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <T> Flow<T> of(T... values) {
    for (T value : given(values, "array of values")) {
      Sink.value(value);
    }
    return new Flow<>(new Builders.Listed<>(List.of(values)));
  }

  /** No values. */
  public static <T> Flow<T> empty() {
    return fromIterable(List.of());
  }

  /** The numbers from {@code start} up to, but not including, {@code end}. */
  public static Flow<Integer> range(int start, int end) {
    return new Flow<>(new Builders.Range(start, end));
  }

  /** Iterates for each collector, and closes an iterator that can be, as a sequence's can. */
  public static <T> Flow<T> fromIterable(Iterable<? extends T> values) {
    return new Flow<>(new Builders.Iterated<>(given(values, "iterable")));
  }

  /** Receives from {@code channel} until it ends. Each element goes to one collector. */
  public static <T> Flow<T> fromChannel(Channel<T> channel) {
    return new Flow<>(new Builders.Received<>(given(channel, "channel")));
  }

  /** The same for one collector, whose end cancels the channel. */
  public static <T> Flow<T> consuming(Channel<T> channel) {
    return new Flow<>(new Builders.Consumed<>(given(channel, "channel"), new AtomicBoolean()));
  }

  /**
   * Runs {@code producer} in a coroutine of its own, with a channel that any coroutine may send to.
   * The flow ends with the producer and its children. Closing the channel ends it sooner, and
   * cancels them. The channel holds 64 values, or what a {@link #buffer} directly after this sets.
   */
  public static <T> Flow<T> channelFlow(Channel.Producer<T, ?> producer) {
    return buffered(given(producer, "producer"));
  }

  /**
   * Values from a listener. For each collector, {@code register} adds a listener that calls {@code
   * trySend} and {@code close} on the channel, and returns what removes it. The channel is
   * unlimited, or what a {@link #buffer} directly after this sets.
   */
  public static <T> Flow<T> fromCallback(Function<Channel<T>, AutoCloseable> register) {
    return new Flow<>(
        Buffered.of(new Buffered.Registered<>(given(register, "function")), UNLIMITED));
  }

  /** Subscribes for each collector, and requests up to 64 values ahead of it. */
  public static <T> Flow<T> fromPublisher(Publisher<? extends T> publisher) {
    return fromPublisher(publisher, Buffered.DEFAULT_CAPACITY);
  }

  /** Subscribes for each collector, and requests up to {@code prefetch} values ahead of it. */
  public static <T> Flow<T> fromPublisher(Publisher<? extends T> publisher, int prefetch) {
    return new Flow<>(
        new Subscribed<>(given(publisher, "publisher"), atLeast(1, prefetch, "prefetch")));
  }

  // One value at a time.

  /** The result of {@code function} for each value. */
  public final <R> Flow<R> map(SuspendFunction<? super T, ? extends R, ?> function) {
    return new Flow<>(new Mapping.Mapped<>(source, given(function, "function"), Kind.MAP));
  }

  /** The same, leaving out null results. */
  public final <R> Flow<R> mapNotNull(
      SuspendFunction<? super T, ? extends @Nullable R, ?> function) {
    return new Flow<>(
        new Mapping.Mapped<T, R>(source, given(function, "function"), Kind.MAP_NOT_NULL));
  }

  /** The values that pass {@code predicate}. */
  public final Flow<T> filter(SuspendPredicate<? super T, ?> predicate) {
    return new Flow<>(new Mapping.Filtered<>(source, given(predicate, "predicate")));
  }

  /** The values that are instances of {@code type}. */
  public final <R> Flow<R> ofType(Class<R> type) {
    return filter(given(type, "type")::isInstance).map(type::cast);
  }

  /** Calls {@code action} with each value before passing it on. */
  public final Flow<T> onEach(SuspendConsumer<? super T, ?> action) {
    return new Flow<>(new Mapping.Observed<>(source, given(action, "action")));
  }

  /** Whatever {@code transformer} emits for each value. */
  public final <R> Flow<R> transform(Transformer<? super T, R> transformer) {
    return new Flow<>(new Mapping.Transformed<>(source, given(transformer, "transformer")));
  }

  /** The first {@code count} values, at least 1. Upstream is then cancelled. */
  public final Flow<T> take(int count) {
    return new Flow<>(new Slicing.Take<>(source, atLeast(1, count, "count")));
  }

  /** The values before the first that fails {@code predicate}. Upstream is then cancelled. */
  public final Flow<T> takeWhile(SuspendPredicate<? super T, ?> predicate) {
    return new Flow<>(new Slicing.TakeWhile<>(source, given(predicate, "predicate")));
  }

  /** All but the first {@code count} values. */
  public final Flow<T> drop(int count) {
    return new Flow<>(new Slicing.Drop<>(source, atLeast(0, count, "count")));
  }

  /** The values from the first that fails {@code predicate} on. */
  public final Flow<T> dropWhile(SuspendPredicate<? super T, ?> predicate) {
    return new Flow<>(new Slicing.DropWhile<>(source, given(predicate, "predicate")));
  }

  /** {@code initial}, and then each total so far. */
  public final <R> Flow<R> scan(R initial, Combiner<? super R, ? super T, ? extends R> function) {
    return new Flow<>(
        new Accumulating.Scan<>(source, Sink.value(initial), given(function, "function")));
  }

  /** The first value, and then each total so far. */
  public final Flow<T> runningReduce(Combiner<? super T, ? super T, ? extends T> function) {
    return new Flow<>(new Accumulating.RunningReduce<>(source, given(function, "function")));
  }

  /** Leaves out each value that is equal to the one before. */
  public final Flow<T> distinctUntilChanged() {
    return distinctUntilChangedBy(Function.identity());
  }

  /** Leaves out each value whose key is equal to that of the one before. */
  public final Flow<T> distinctUntilChangedBy(Function<? super T, ? extends @Nullable Object> key) {
    return new Flow<>(new Accumulating.Distinct<>(source, given(key, "key function")));
  }

  /** Each value with its position. */
  public final Flow<Indexed<T>> withIndex() {
    return new Flow<>(new Accumulating.Numbered<>(source));
  }

  /** Lists of {@code size} values. The last may be shorter, and comes before a failure too. */
  public final Flow<List<T>> chunked(int size) {
    return new Flow<>(new Accumulating.Chunked<>(source, atLeast(1, size, "size")));
  }

  // Start, end and failure.

  /** Runs {@code action}, which may emit, before this flow. */
  public final Flow<T> onStart(Producer<T> action) {
    return new Flow<>(new Lifecycle.OnStart<>(source, given(action, "action")));
  }

  /** The values of this flow and, if it ends normally, those of {@code next}. */
  public final Flow<T> followedBy(Flow<? extends T> next) {
    return Flow.<Flow<? extends T>>of(this, given(next, "flow")).flatMapConcat(flow -> flow);
  }

  /** Runs {@code action}, which may emit, if this flow ends with no value. */
  public final Flow<T> onEmpty(Producer<T> action) {
    return new Flow<>(new Lifecycle.OnEmpty<>(source, given(action, "action")));
  }

  /**
   * Calls {@code action} when this flow ends: with null, or with the failure or cancellation from
   * upstream or downstream, which then carries on.
   */
  public final Flow<T> onCompletion(SuspendConsumer<? super @Nullable Throwable, ?> action) {
    return new Flow<>(new Lifecycle.OnCompletion<>(source, given(action, "action")));
  }

  /** Handles a failure from upstream. It never sees cancellation, or a failure from downstream. */
  public final Flow<T> catching(Transformer<? super Throwable, T> handler) {
    return catching(Throwable.class, handler);
  }

  /** The same for failures of one type. */
  public final <X extends Throwable> Flow<T> catching(
      Class<X> type, Transformer<? super X, T> handler) {
    return new Flow<>(
        new Lifecycle.Catching<>(source, given(type, "type"), given(handler, "handler")));
  }

  /** Collects this flow again after a failure from upstream, up to {@code retries} times. */
  public final Flow<T> retry(int retries) {
    return retry(retries, failure -> true);
  }

  /** The same for failures that pass {@code predicate}, which may wait first. */
  public final Flow<T> retry(int retries, SuspendPredicate<? super Throwable, ?> predicate) {
    return retryWhen(
        new Lifecycle.Limited(atLeast(0, retries, "retry count"), given(predicate, "predicate")));
  }

  /** Collects this flow again after each failure from upstream that {@code policy} accepts. */
  public final Flow<T> retryWhen(RetryPolicy policy) {
    return new Flow<>(new Lifecycle.Retrying<>(source, given(policy, "policy")));
  }

  // Buffers.

  /** Runs upstream in a coroutine of its own, up to 64 values ahead. */
  public final Flow<T> buffer() {
    return new Flow<>(Buffered.around(source));
  }

  /** Runs upstream in a coroutine of its own, up to {@code capacity} values ahead. */
  public final Flow<T> buffer(int capacity) {
    return buffer(capacity, Overflow.SUSPEND);
  }

  /** The same, with a choice of what a full buffer does. One that drops holds at least 1. */
  public final Flow<T> buffer(int capacity, Overflow overflow) {
    return new Flow<>(
        Buffered.around(source)
            .with(atLeast(0, capacity, "capacity"), given(overflow, "overflow")));
  }

  /** Never holds upstream back: a slow collector skips to the newest value. */
  public final Flow<T> conflate() {
    return buffer(1, Overflow.DROP_OLDEST);
  }

  /** Runs upstream with {@code context} added, behind a {@link #buffer()}. */
  public final Flow<T> flowOn(Context context) {
    return new Flow<>(Buffered.around(source).on(given(context, "context")));
  }

  // Time.

  /** Passes on a value once it has stood for {@code time}, and the last as soon as this ends. */
  public final Flow<T> debounce(Duration time) {
    long nanos = Arguments.notNegative(time, "time");
    return nanos == 0 ? this : new Flow<>(new Debounce<>(source, value -> nanos));
  }

  /** The same, with a time for each value. */
  public final Flow<T> debounce(Function<? super T, Duration> time) {
    given(time, "function");
    return new Flow<>(
        new Debounce<>(source, value -> Arguments.notNegative(time.apply(value), "time")));
  }

  /** The newest value of each {@code period} that has one. An unfinished period gives none. */
  public final Flow<T> sample(Duration period) {
    return new Flow<>(new Timing.Sample<>(source, Arguments.positive(period, "period")));
  }

  /**
   * Fails with {@link TimedOutException} if upstream takes longer than {@code limit} for a value or
   * for its end. The collector's time does not count.
   */
  public final Flow<T> timeout(Duration limit) {
    return new Flow<>(new Timing.TimeLimit<>(source, limit, Arguments.positive(limit, "limit")));
  }

  // Several flows.

  /** Pairs values by position. The end of either flow cancels the other. */
  public final <U, R> Flow<R> zip(
      Flow<U> other, Combiner<? super T, ? super U, ? extends R> function) {
    return new Flow<>(
        new Combining.Zip<T, U, R>(source, sourceOf(other), given(function, "function")));
  }

  /** Pairs the newest value of each flow whenever either has a new one, until both have ended. */
  public final <U, R> Flow<R> combine(
      Flow<U> other, Combiner<? super T, ? super U, ? extends R> function) {
    return new Flow<>(
        new Combining.Pair<T, U, R>(source, sourceOf(other), given(function, "function")));
  }

  /** The newest value of each flow, whenever one has a new value and all have had one. */
  public static <T> Flow<List<T>> combine(List<? extends Flow<? extends T>> flows) {
    return new Flow<>(new Combining.Many<T>(sourcesOf(flows)));
  }

  /** The values of all {@code flows} as they come, behind a {@link #buffer()}. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <T> Flow<T> merge(Flow<? extends T>... flows) {
    return merge(Arrays.asList(given(flows, "array of flows")));
  }

  /** The same for a list. */
  public static <T> Flow<T> merge(List<? extends Flow<? extends T>> flows) {
    return buffered(new Merging.All<T>(sourcesOf(flows)));
  }

  /** The values of the flow that {@code function} gives for each value, one flow after another. */
  public final <R> Flow<R> flatMapConcat(
      SuspendFunction<? super T, ? extends Flow<? extends R>, ?> function) {
    return new Flow<>(new Mapping.Concatenated<T, R>(source, given(function, "function")));
  }

  /** The same with up to 16 flows at once, behind a {@link #buffer()}. */
  public final <R> Flow<R> flatMapMerge(
      SuspendFunction<? super T, ? extends Flow<? extends R>, ?> function) {
    return flatMapMerge(16, function);
  }

  /** The same with up to {@code limit} flows at once. */
  public final <R> Flow<R> flatMapMerge(
      int limit, SuspendFunction<? super T, ? extends Flow<? extends R>, ?> function) {
    return atLeast(1, limit, "limit") == 1
        ? flatMapConcat(function)
        : buffered(new Merging.Inner<T, R>(source, limit, given(function, "function")));
  }

  /** The values of the newest value's flow. Each new value cancels the flow before. */
  public final <R> Flow<R> flatMapLatest(
      SuspendFunction<? super T, ? extends Flow<? extends R>, ?> function) {
    return buffered(new Latest.Flattened<T, R>(source, given(function, "function")));
  }

  /** Like {@link #map}, but each new value cancels the call before. */
  public final <R> Flow<R> mapLatest(SuspendFunction<? super T, ? extends R, ?> function) {
    return buffered(new Latest.Mapped<T, R>(source, given(function, "function")));
  }

  /** Like {@link #transform}, but each new value cancels the call before. */
  public final <R> Flow<R> transformLatest(Transformer<? super T, R> transformer) {
    return buffered(new Latest.Transformed<T, R>(source, given(transformer, "transformer")));
  }

  /**
   * Like {@link #map}, in the same order, with up to {@code limit} calls running or waiting to be
   * collected. Each call is a scope, and a failure cancels the others.
   */
  public final <R> Flow<R> mapConcurrent(
      int limit, @ScopeBody SuspendFunction<? super T, ? extends R, ?> function) {
    return new Flow<>(
        new ConcurrentMap<T, R>(source, atLeast(1, limit, "limit"), given(function, "function")));
  }

  // Collecting.

  /** Runs this flow, and calls {@code action} with each value. */
  @Suspend
  public final <X extends Exception> void collect(SuspendConsumer<? super T, X> action) throws X {
    Terminals.collect(source, given(action, "action"));
  }

  /** Runs this flow for its effects. */
  @Suspend
  public final void collect() {
    Terminals.collect(source, value -> {});
  }

  /** Like {@link #collect}, but each new value cancels the call before. */
  @Suspend
  public final <X extends Exception> void collectLatest(
      @ScopeBody SuspendConsumer<? super T, X> action) throws X {
    Terminals.collectLatest(source, given(action, "action"));
  }

  /** All values, in a new list. */
  @Suspend
  public final List<T> toList() {
    List<T> values = new ArrayList<>();
    Terminals.collect(source, values::add);
    return values;
  }

  /** The different values, in a new set that keeps their order. */
  @Suspend
  public final Set<T> toSet() {
    Set<T> values = new LinkedHashSet<>();
    Terminals.collect(source, values::add);
    return values;
  }

  /** The first value; upstream is then cancelled. {@link NoSuchElementException} if none. */
  @Suspend
  public final T first() {
    return take(1).last();
  }

  /** The first value that passes {@code predicate}. {@link NoSuchElementException} if none. */
  @Suspend
  public final T first(SuspendPredicate<? super T, ?> predicate) {
    return filter(predicate).first();
  }

  /** The first value, or null if there is none. */
  @Suspend
  public final @Nullable T firstOrNull() {
    return take(1).lastOrNull();
  }

  /** The last value. {@link NoSuchElementException} if there is none. */
  @Suspend
  public final T last() {
    return Terminals.present(lastOrNull());
  }

  /** The last value, or null if there is none. */
  @Suspend
  public final @Nullable T lastOrNull() {
    return Terminals.last(source).value;
  }

  /**
   * The only value. {@link NoSuchElementException} if none, {@link IllegalArgumentException} if
   * more.
   */
  @Suspend
  public final T single() {
    Cell<T> seen = Terminals.last(take(2).source);
    if (seen.count > 1) {
      throw new IllegalArgumentException("The flow has more than one value");
    }
    return Terminals.present(seen.value);
  }

  /** How many values there are. */
  @Suspend
  public final long count() {
    return Terminals.last(source).count;
  }

  /** Whether some value passes {@code predicate}. It stops at the first that does. */
  @Suspend
  public final boolean any(SuspendPredicate<? super T, ?> predicate) {
    return filter(predicate).firstOrNull() != null;
  }

  /** Whether every value passes {@code predicate}. It stops at the first that does not. */
  @Suspend
  public final boolean all(SuspendPredicate<? super T, ?> predicate) {
    return dropWhile(predicate).firstOrNull() == null;
  }

  /** The total of {@code initial} and all values. */
  @Suspend
  public final <R> R fold(R initial, Combiner<? super R, ? super T, ? extends R> function) {
    return this.<R>scan(initial, function).last();
  }

  /** The total of all values. {@link NoSuchElementException} if there is none. */
  @Suspend
  public final T reduce(Combiner<? super T, ? super T, ? extends T> function) {
    return runningReduce(function).last();
  }

  // For ordinary code.

  /** Runs this flow for its effects, as a child of {@code scope}. */
  public final Job launchIn(Scope scope) {
    return given(scope, "scope").launch(FlowTasks.collect(this));
  }

  /**
   * Collects this flow, as a child of {@code scope}, into a channel with the capacity of a {@link
   * #buffer} directly before this, or 64. Cancelling the channel cancels the child.
   */
  public final Channel<T> produceIn(Scope scope) {
    return Terminals.produce(source, given(scope, "scope"));
  }

  /**
   * Shares one collection of this flow, in a background job of {@code scope}, which gets its
   * failure. New collectors first get the last {@code replay} values.
   */
  public final SharedFlow<T> shareIn(Scope scope, Sharing sharing, int replay) {
    return Sharer.share(source, given(scope, "scope"), given(sharing, "sharing"), replay);
  }

  /** The same as a state, which is {@code initial} until this flow has a value. */
  public final StateFlow<T> stateIn(Scope scope, Sharing sharing, T initial) {
    return Sharer.state(source, given(scope, "scope"), given(sharing, "sharing"), initial);
  }

  /**
   * Collects this flow for each subscriber, as a child of {@code scope}, at most one value ahead of
   * its demand. A failure goes to the subscriber, or to the scope if the subscriber has cancelled.
   */
  public final Publisher<T> asPublisher(Scope scope) {
    given(scope, "scope");
    return subscriber -> Delivery.subscribe(source, scope, subscriber);
  }

  /** The same, in a new scope. {@code context} must hold a dispatcher. */
  public final Publisher<T> asPublisher(Context context) {
    return asPublisher(Scope.create(context));
  }

  private static <T> Flow<T> buffered(Channel.Producer<T, ?> producer) {
    return new Flow<>(Buffered.of(producer, Buffered.DEFAULT_CAPACITY));
  }

  @SuppressWarnings("unchecked") // A source only gives values out.
  static <T> Source<T> sourceOf(Flow<? extends T> flow) {
    return (Source<T>) given(flow, "flow").source;
  }

  private static <T> List<Source<T>> sourcesOf(List<? extends Flow<? extends T>> flows) {
    return given(flows, "list of flows").stream().map(Flow::<T>sourceOf).toList();
  }
}
