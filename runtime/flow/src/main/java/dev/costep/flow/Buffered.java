package dev.costep.flow;

import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.Context;
import dev.costep.Suspend;
import dev.costep.channel.Channel;
import dev.costep.internal.flow.Sink;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A producer in a coroutine of its own, with a channel to the collector. Adjacent {@code buffer}
 * and {@code flowOn} operators adjust one of these, and so share one channel.
 *
 * @param chosen whether the user set the capacity; if not, their first choice replaces it
 */
record Buffered<T>(
    Channel.Producer<T, ?> producer,
    @Nullable Context context,
    int capacity,
    Overflow overflow,
    boolean chosen)
    implements Source<T> {
  static final int DEFAULT_CAPACITY = 64;

  static <T> Buffered<T> of(Channel.Producer<T, ?> producer, int capacity) {
    return new Buffered<>(producer, null, capacity, Overflow.SUSPEND, false);
  }

  static <T> Buffered<T> around(Source<T> source) {
    return source instanceof Buffered<T> buffered
        ? buffered
        : of(new Forward<>(source), DEFAULT_CAPACITY);
  }

  Buffered<T> with(int added, Overflow policy) {
    if (policy != Overflow.SUSPEND) {
      return new Buffered<>(producer, context, Math.max(1, added), policy, true);
    }
    int total = chosen ? (int) Math.min(Flow.UNLIMITED, (long) capacity + added) : added;
    return new Buffered<>(producer, context, total, overflow, true);
  }

  Buffered<T> on(Context outer) {
    return new Buffered<>(
        producer, context == null ? outer : outer.plus(context), capacity, overflow, chosen);
  }

  Channel<T> newChannel() {
    if (capacity == Flow.UNLIMITED) {
      return Channel.unlimited();
    }
    return switch (overflow) {
      case SUSPEND -> capacity == 0 ? Channel.rendezvous() : Channel.buffered(capacity);
      case DROP_OLDEST -> Channel.dropOldest(capacity);
      case DROP_LATEST -> Channel.dropLatest(capacity);
    };
  }

  @Override
  @Suspend
  public void run(Sink<T> out) {
    Channel<T> channel = newChannel();
    try {
      new Feeder(context(), channel::close)
          .run(() -> producer().produce(channel), () -> Builders.drain(channel, out));
    } finally {
      // Senders outside the flow may still hold it.
      channel.cancel();
    }
  }

  /** A sink that sends to {@code channel}. Several coroutines may share it. */
  @Suspend
  static <T> Sink<T> into(Channel<T> channel) {
    Pace pace = new Pace();
    return Sink.of(value -> {
      channel.send(value);
      if (pace.turnIsOver()) {
        yieldNow();
      }
    });
  }

  record Forward<T>(Source<T> source) implements Channel.Producer<T, Exception> {
    @Override
    @Suspend
    public void produce(Channel<T> channel) throws Exception {
      source().run(into(channel));
    }
  }

  record Registered<T>(Function<Channel<T>, AutoCloseable> register)
      implements Channel.Producer<T, Exception> {
    @Override
    @Suspend
    @SuppressWarnings("try") // It is only there to be closed.
    public void produce(Channel<T> channel) throws Exception {
      try (AutoCloseable unused = Arguments.given(register().apply(channel), "registration")) {
        awaitCancellation();
      }
    }
  }
}
