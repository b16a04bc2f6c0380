package dev.costep.flow;

import static dev.costep.spi.Carrier.rethrow;

import dev.costep.Suspend;
import dev.costep.internal.flow.Outlet;
import dev.costep.internal.flow.Sink;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Runs code upstream of a sink, and tells its own failure from that of the sink. */
final class Guard {
  private Guard() {}

  /** Runs {@code producer}. A failure of {@code sink} comes out even if the producer caught it. */
  @Suspend
  static <T> void produce(Sink<T> sink, Flow.Producer<T> producer) {
    Throwable upstream = attempt(sink, producer);
    if (upstream != null) {
      throw rethrow(upstream);
    }
  }

  /** Runs {@code source}, and returns its own failure. Throws cancellation and the sink's. */
  @Suspend
  static <T> @Nullable Throwable upstreamFailure(Source<T> source, Sink<T> sink) {
    return attempt(sink, out -> source.run(Sink.of(out::emit)));
  }

  @Suspend
  @SuppressWarnings("swallowed-cancellation") // It is rethrown below.
  static <T> @Nullable Throwable attempt(Sink<T> sink, Flow.Producer<T> producer) {
    Outlet<T> outlet = Outlet.open(sink);
    Throwable thrown = null;
    try {
      producer.produce(outlet);
    } catch (Throwable caught) {
      thrown = caught;
    }
    Throwable downstream = outlet.close();
    if (downstream != null) {
      throw rethrow(thrown == null ? downstream : Failures.merge(thrown, downstream));
    }
    if (thrown instanceof CancellationException) {
      throw rethrow(thrown);
    }
    return thrown;
  }
}
