package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.Context;
import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.SuspendFunction;
import dev.costep.SuspendRunnable;
import dev.costep.SuspendSupplier;
import dev.costep.channel.Conduit.WhenFull;
import dev.costep.channel.Select.Clause;
import dev.costep.spi.Carrier;
import dev.costep.spi.InScope;
import dev.costep.spi.ScopeBody;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A queue between coroutines: many senders, many receivers, first come first served, no nulls.
 * Every method is safe from any thread.
 *
 * <p>Each element is received once, or its {@link #send} throws, or it goes to the {@code
 * onUndelivered} hook: when the channel drops it, or is cancelled with it inside. The hook runs on
 * the thread that did so, and what it throws goes to {@link Context#onFailure}.
 */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash", "DoNotCallSuggester"})
public final class Channel<T> {
  /** A scope's body that fills a channel. */
  @FunctionalInterface
  @ScopeBody
  public interface Producer<T, X extends Exception> {
    /** Sends to {@code out}, which is closed afterwards. */
    @Suspend
    void produce(Channel<T> out) throws X;
  }

  final Conduit conduit;

  @SuppressWarnings("unchecked") // The hook only gets what was sent.
  private Channel(int capacity, WhenFull whenFull, @Nullable Consumer<? super T> onUndelivered) {
    int least = whenFull == WhenFull.WAIT ? 0 : 1;
    if (capacity < least) {
      throw new IllegalArgumentException(
          "The channel's capacity must be at least " + least + ", but is " + capacity);
    }
    conduit = new Conduit(capacity, whenFull, (Consumer<Object>) onUndelivered);
  }

  /** Holds nothing: a sender waits for a receiver. */
  public static <T> Channel<T> rendezvous() {
    return buffered(0);
  }

  /** A sender waits while {@code capacity} elements are unread. With 0 it is a rendezvous. */
  public static <T> Channel<T> buffered(int capacity) {
    return new Channel<>(capacity, WhenFull.WAIT, null);
  }

  /** The same, with a hook for what is left in it when it is cancelled. */
  public static <T> Channel<T> buffered(int capacity, Consumer<? super T> onUndelivered) {
    return new Channel<>(capacity, WhenFull.WAIT, hook(onUndelivered));
  }

  /** A sender never waits, and the buffer grows. */
  public static <T> Channel<T> unlimited() {
    return buffered(Integer.MAX_VALUE);
  }

  /** The same, with a hook for what is left in it when it is cancelled. */
  public static <T> Channel<T> unlimited(Consumer<? super T> onUndelivered) {
    return buffered(Integer.MAX_VALUE, onUndelivered);
  }

  /** A sender never waits, and only the newest element is kept. */
  public static <T> Channel<T> conflated() {
    return dropOldest(1);
  }

  /** The same, with a hook for what is replaced or left in it. */
  public static <T> Channel<T> conflated(Consumer<? super T> onUndelivered) {
    return dropOldest(1, onUndelivered);
  }

  /** A sender never waits: a full buffer gives up its oldest element. */
  public static <T> Channel<T> dropOldest(int capacity) {
    return new Channel<>(capacity, WhenFull.DROP_OLDEST, null);
  }

  /** The same, with a hook for what is dropped or left in it. */
  public static <T> Channel<T> dropOldest(int capacity, Consumer<? super T> onUndelivered) {
    return new Channel<>(capacity, WhenFull.DROP_OLDEST, hook(onUndelivered));
  }

  /** A sender never waits: what is sent to a full buffer is dropped. */
  public static <T> Channel<T> dropLatest(int capacity) {
    return new Channel<>(capacity, WhenFull.DROP_LATEST, null);
  }

  /** The same, with a hook for what is dropped or left in it. */
  public static <T> Channel<T> dropLatest(int capacity, Consumer<? super T> onUndelivered) {
    return new Channel<>(capacity, WhenFull.DROP_LATEST, hook(onUndelivered));
  }

  /**
   * Launches {@code producer} as a child of the enclosing scope, and returns its rendezvous
   * channel. The channel is closed when the child ends, with its failure if it has one. Cancelling
   * the channel cancels the child.
   */
  @InScope
  public static <T, X extends Exception> Channel<T> produce(Producer<T, X> producer) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with a new channel of any kind. */
  @InScope
  public static <T, X extends Exception> Channel<T> produce(
      Channel<T> channel, Producer<T, X> producer) throws X {
    throw Carrier.plainCall();
  }

  /** The same, with {@code context} added. */
  @InScope
  public static <T, X extends Exception> Channel<T> produce(
      Context context, Channel<T> channel, Producer<T, X> producer) throws X {
    throw Carrier.plainCall();
  }

  /**
   * Waits until the channel takes {@code value}. Returns only if it did; throws only if it did not.
   *
   * @throws ChannelClosedException if the channel is closed, or is cancelled meanwhile
   */
  @Suspend
  public void send(T value) {
    throw Carrier.plainCall();
  }

  /**
   * Waits for the next element. Once the channel is closed and empty, throws the cause that it was
   * closed with, or else {@link ChannelClosedException}.
   */
  @Suspend
  public T receive() {
    throw Carrier.plainCall();
  }

  /** The same, but null at the end of a channel that was closed with no cause. */
  @Suspend
  public @Nullable T receiveOrNull() {
    throw Carrier.plainCall();
  }

  /** Receives until the channel ends. If {@code action} throws, the rest stays in the channel. */
  @Suspend
  public <X extends Exception> void forEach(SuspendConsumer<? super T, X> action) throws X {
    throw Carrier.plainCall();
  }

  /** Receives until the channel ends, into a new list. */
  @Suspend
  public List<T> toList() {
    throw Carrier.plainCall();
  }

  /** Sends without waiting. False if the channel is closed, or {@link #send} would wait. */
  public boolean trySend(T value) {
    Object put = conduit.tryPut(element(value));
    return put != null && conduit.afterPut(put);
  }

  /**
   * Receives without waiting. Null if there is no element, whether or not the channel is closed.
   */
  @SuppressWarnings("unchecked")
  public @Nullable T tryReceive() {
    Object taken = conduit.tryTake();
    return taken == null || taken == Conduit.CLOSED ? null : (T) Conduit.afterTake(taken);
  }

  /**
   * Refuses later sends. Receivers still get what is buffered, and what senders are already waiting
   * with. False if the channel was closed already.
   */
  public boolean close() {
    return conduit.close(null);
  }

  /** The same, and receivers then get {@code cause}. */
  public boolean close(Throwable cause) {
    return conduit.close(requireNonNull(cause, "The cause is null"));
  }

  /**
   * For a receiver that wants no more: closes the channel, and hands what is buffered to the hook.
   * Senders and receivers, waiting or later, get {@link ChannelClosedException}.
   */
  public void cancel() {
    conduit.cancel();
  }

  /** Whether the channel has been closed or cancelled. */
  public boolean isClosedForSend() {
    return conduit.ending() != null;
  }

  /** Whether, besides, no element is left. */
  public boolean isClosedForReceive() {
    return conduit.isDrained();
  }

  /**
   * Runs {@code handler} once, when the channel is closed or at once if it is. It gets the cause:
   * null after a plain close, and a {@code CancellationException} after {@link #cancel}.
   */
  public void invokeOnClose(Consumer<@Nullable Throwable> handler) {
    conduit.invokeOnClose(requireNonNull(handler, "The handler is null"));
  }

  /** A clause that does what {@link #receive} does, and passes the element to {@code then}. */
  public <R extends @Nullable Object, X extends Exception> Clause<R, X> onReceive(
      SuspendFunction<? super T, R, X> then) {
    return new ChannelClause.Receive<>(conduit, false, Reaction.of(then));
  }

  /** The same with no result: {@code value -> { ... }}. Pass nothing for {@code none}. */
  public <X extends Exception> Clause<Void, X> onReceive(
      SuspendConsumer<? super T, X> then, Void... none) {
    return new ChannelClause.Receive<>(conduit, false, Reaction.of(then));
  }

  /** A clause that does what {@link #receiveOrNull} does, and passes that to {@code then}. */
  public <R extends @Nullable Object, X extends Exception> Clause<R, X> onReceiveOrNull(
      SuspendFunction<? super @Nullable T, R, X> then) {
    return new ChannelClause.Receive<>(conduit, true, Reaction.of(then));
  }

  /** The same with no result: {@code value -> { ... }}. Pass nothing for {@code none}. */
  public <X extends Exception> Clause<Void, X> onReceiveOrNull(
      SuspendConsumer<? super @Nullable T, X> then, Void... none) {
    return new ChannelClause.Receive<>(conduit, true, Reaction.of(then));
  }

  /** A clause that does what {@link #send} does, and then calls {@code then}. */
  public <R extends @Nullable Object, X extends Exception> Clause<R, X> onSend(
      T value, SuspendSupplier<R, X> then) {
    return new ChannelClause.Send<>(conduit, element(value), Reaction.of(then));
  }

  /** The same with no result. */
  public <X extends Exception> Clause<Void, X> onSend(T value, SuspendRunnable<X> then) {
    return new ChannelClause.Send<>(conduit, element(value), Reaction.of(then));
  }

  static Object element(Object value) {
    return requireNonNull(value, "A channel cannot carry null. Send an Optional or a marker.");
  }

  private static <T> Consumer<T> hook(Consumer<T> onUndelivered) {
    return requireNonNull(onUndelivered, "The onUndelivered hook is null");
  }
}
