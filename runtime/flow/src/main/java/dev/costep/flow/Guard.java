package dev.costep.flow;

import static dev.costep.spi.Carrier.rethrow;

import dev.costep.Suspend;
import dev.costep.internal.flow.Owner;
import dev.costep.internal.flow.Sink;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Stands between a user's producer and a sink, and holds the producer to the rules of a flow. */
final class Guard<T> {
  final Sink<T> sink;
  final Owner owner;

  /** What the sink threw. */
  @Nullable Throwable failure;

  Guard(Sink<T> sink, Owner owner) {
    this.sink = sink;
    this.owner = owner;
  }

  /** Runs {@code producer}. A failure of {@code sink} comes out even if the producer caught it. */
  @Suspend
  static <T> void produce(Sink<T> sink, Flow.Producer<T> producer) throws Exception {
    Throwable upstream = new Guard<>(sink, Owner.current()).attempt(producer);
    if (upstream != null) {
      throw rethrow(upstream);
    }
  }

  /** Runs {@code source}, and returns its own failure. Throws cancellation and the sink's. */
  @Suspend
  static <T> @Nullable Throwable upstreamFailure(Source<T> source, Sink<T> sink) {
    Guard<T> guard = new Guard<>(sink, Owner.current());
    return guard.attempt(out -> source.run(Sink.of(value -> guard.emit(value))));
  }

  @Suspend
  @SuppressWarnings("swallowed-cancellation") // It is rethrown below.
  @Nullable Throwable attempt(Flow.Producer<T> producer) {
    Throwable thrown = null;
    try {
      producer.produce(value -> emit(value));
    } catch (Throwable caught) {
      thrown = caught;
    }
    owner.release();
    if (failure != null) {
      throw rethrow(thrown == null ? failure : Failures.merge(thrown, failure));
    }
    if (thrown instanceof CancellationException) {
      throw rethrow(thrown);
    }
    return thrown;
  }

  @Suspend
  @SuppressWarnings("swallowed-cancellation") // It is rethrown as it is.
  void emit(T value) {
    owner.check();
    if (failure != null || value == null) {
      throw refusal();
    }
    try {
      sink.emit(value);
    } catch (Throwable thrown) {
      record(thrown);
      throw rethrow(thrown);
    }
  }

  void record(Throwable thrown) {
    // Any other cancellation is sticky by itself, or ends with the producer's own withTimeout.
    if (thrown instanceof Stop || !(thrown instanceof CancellationException)) {
      failure = thrown;
    }
  }

  RuntimeException refusal() {
    if (failure instanceof Stop stop) {
      return stop;
    }
    if (failure != null) {
      return new IllegalStateException(
          "A flow emitted again after its collector had failed. Let what emit throws pass, and handle the producer's own failures with catching(...).",
          failure);
    }
    return Arguments.nullValue();
  }
}
