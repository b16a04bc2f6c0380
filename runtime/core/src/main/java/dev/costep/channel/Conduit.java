package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.Job;
import dev.costep.internal.SpinLock;
import dev.costep.internal.StackRoom;
import dev.costep.internal.job.Settings;
import dev.costep.internal.job.Worker;
import dev.costep.internal.queue.WaitQueue;
import dev.costep.internal.queue.Waiter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A channel's state, under one lock.
 *
 * <pre>
 * buffer    receivers  senders
 * empty     may wait   none, unless the capacity is 0
 * between   none       none
 * full      none       may wait, unless the channel drops
 * </pre>
 *
 * <p>A transfer has two halves. {@link #put} and {@link #take} decide it under the lock, and return
 * what is left to do. {@link #afterPut} and {@link #afterTake} do that outside the lock, since it
 * runs other code: waking the partner, or the hook.
 */
final class Conduit extends SpinLock {
  /** What a send does when the buffer is full. */
  enum WhenFull {
    WAIT,
    DROP_OLDEST,
    DROP_LATEST
  }

  /** The channel took the element. */
  static final Object SENT = new Object();

  /** The channel refuses the element, or will never have another. */
  static final Object CLOSED = new Object();

  private static final AtomicLong RANKS = new AtomicLong();

  /** A select takes its channels' locks in this order. */
  final long rank = RANKS.getAndIncrement();

  final WaitQueue receivers = new WaitQueue(this);
  final WaitQueue senders = new WaitQueue(this);

  private final int capacity;
  private final WhenFull whenFull;
  private final @Nullable Consumer<Object> onUndelivered;

  // Under the lock.
  private Buffer buffer = new Buffer();
  private @Nullable List<Consumer<@Nullable Throwable>> closeHandlers;

  /** Written under the lock; null while the channel is open. */
  private volatile @Nullable Ending ending;

  /** The job that {@code produce} started for this channel. */
  volatile @Nullable Job producer;

  Conduit(int capacity, WhenFull whenFull, @Nullable Consumer<Object> onUndelivered) {
    this.capacity = capacity;
    this.whenFull = whenFull;
    this.onUndelivered = onUndelivered;
  }

  /** Null if the sender must wait; else SENT, CLOSED, a receiver to wake, or a dropped element. */
  @Nullable Object put(Object element) {
    if (ending != null) {
      return CLOSED;
    }
    Waiter receiver = receivers.claimFirst(element);
    if (receiver != null) {
      return receiver;
    }
    if (buffer.size() < capacity) {
      buffer.add(element);
      return SENT;
    }
    return whenFull == WhenFull.WAIT ? null : drop(element);
  }

  private Object drop(Object element) {
    return whenFull == WhenFull.DROP_OLDEST ? buffer.rotate(element) : element;
  }

  /** Whether the channel took the element. */
  boolean afterPut(Object put) {
    if (put == SENT) {
      return true;
    }
    if (put instanceof Waiter receiver) {
      receiver.proceed();
      return true;
    }
    if (put == CLOSED) {
      return false;
    }
    tell(onUndelivered, put);
    return true;
  }

  /** Null if the receiver must wait; else the element, CLOSED, or a sender that holds it. */
  @Nullable Object take() {
    Waiter sender = senders.claimFirst(null);
    if (buffer.size() == 0) {
      return sender != null || ending == null ? sender : CLOSED;
    }
    if (sender == null) {
      return buffer.remove();
    }
    sender.element = buffer.rotate(requireNonNull(sender.element));
    return sender;
  }

  /** The element, or CLOSED. */
  static Object afterTake(Object taken) {
    if (taken instanceof Waiter sender) {
      sender.proceed();
      return requireNonNull(sender.element);
    }
    return taken;
  }

  /** Takes the lock for a {@link #put}. */
  @Nullable Object tryPut(Object element) {
    StackRoom.require();
    lock();
    try {
      return put(element);
    } finally {
      unlock();
    }
  }

  /** Takes the lock for a {@link #take}. */
  @Nullable Object tryTake() {
    StackRoom.require();
    lock();
    try {
      return take();
    } finally {
      unlock();
    }
  }

  /** The usual {@link #put}, in so little code that a sender's loop stays in registers. */
  boolean putInBuffer(Object element) {
    if (!hasRoomAndNoReceiver()) {
      return false;
    }
    StackRoom.require();
    lock();
    try {
      return ending == null && hasRoomAndNoReceiver() && buffer.addIfItFits(element);
    } finally {
      unlock();
    }
  }

  private boolean hasRoomAndNoReceiver() {
    return buffer.size() < capacity && receivers.isEmpty();
  }

  /** The same for {@link #take}. */
  @Nullable Object takeFromBuffer() {
    if (!hasElementAndNoSender()) {
      return null;
    }
    StackRoom.require();
    lock();
    try {
      return hasElementAndNoSender() ? buffer.remove() : null;
    } finally {
      unlock();
    }
  }

  private boolean hasElementAndNoSender() {
    return buffer.size() > 0 && senders.isEmpty();
  }

  // Hints, read without the lock, that save taking it twice for an operation that has to wait.

  boolean looksFull() {
    return buffer.size() == capacity && receivers.isEmpty() && whenFull == WhenFull.WAIT;
  }

  boolean looksEmpty() {
    return buffer.size() == 0 && senders.isEmpty();
  }

  @Nullable Ending ending() {
    return ending;
  }

  /** Closed, with no element left in the buffer or with a waiting sender. */
  boolean isDrained() {
    lock();
    try {
      return ending != null && buffer.size() == 0 && !senders.hasWaiting();
    } finally {
      unlock();
    }
  }

  boolean close(@Nullable Throwable cause) {
    StackRoom.require();
    return end(new Ending(cause), false);
  }

  void cancel() {
    StackRoom.require();
    CancellationException cause = new CancellationException("The channel was cancelled");
    Job feeding = producer;
    if (feeding != null && feeding.isActive()) {
      // First, so that its send ends as a cancellation and not as a failure. Its completion may
      // close the channel before the line below does, with this same cause.
      feeding.cancel(cause);
    }
    end(new Ending(cause), true);
  }

  /** True if the channel was open. */
  private boolean end(Ending next, boolean discards) {
    List<Waiter> claimed = new ArrayList<>();
    Buffer discarded = new Buffer();
    List<Consumer<@Nullable Throwable>> handlers;
    Ending before;
    lock();
    try {
      before = ending;
      if (discards) {
        Buffer empty = discarded;
        discarded = buffer;
        buffer = empty;
      }
      // What is discarded after a plain close must not pass for the whole stream.
      if (before == null
          || (before.cause() == null
              && discards
              && (discarded.size() > 0 || senders.hasWaiting()))) {
        ending = next;
      }
      receivers.claimAll(CLOSED, claimed);
      if (discards) {
        senders.claimAll(CLOSED, claimed);
      }
      handlers = closeHandlers;
      closeHandlers = null;
    } finally {
      unlock();
    }
    claimed.forEach(Waiter::proceed);
    while (onUndelivered != null && discarded.size() > 0) {
      tell(onUndelivered, discarded.remove());
    }
    if (handlers != null) {
      handlers.forEach(handler -> tell(handler, next.cause()));
    }
    return before == null;
  }

  void invokeOnClose(Consumer<@Nullable Throwable> handler) {
    Ending ended;
    lock();
    try {
      ended = ending;
      if (ended == null) {
        if (closeHandlers == null) {
          closeHandlers = new ArrayList<>(1);
        }
        closeHandlers.add(handler);
        return;
      }
    } finally {
      unlock();
    }
    tell(handler, ended.cause());
  }

  /** Reports what a hook throws, since a send that threw would seem not to have happened. */
  private static <T extends @Nullable Object> void tell(
      @Nullable Consumer<T> hook, @Nullable T value) {
    try {
      if (hook != null) {
        hook.accept(value);
      }
    } catch (Throwable thrown) {
      Worker worker = Worker.running();
      (worker == null ? Settings.NONE : worker.job().settings).report(thrown);
    }
  }
}
