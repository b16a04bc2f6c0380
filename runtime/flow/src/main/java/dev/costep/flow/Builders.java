package dev.costep.flow;

import static dev.costep.Coroutines.await;

import dev.costep.ContinuationTask;
import dev.costep.Emitter;
import dev.costep.Suspend;
import dev.costep.channel.Channel;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** Sources with no flow upstream. */
final class Builders {
  private Builders() {}

  record Produced<T>(Flow.Producer<T> producer) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Guard.produce(out, producer());
    }
  }

  record FromTask<T>(Function<Emitter<T>, ContinuationTask<?>> factory) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Guard.produce(out, emitter -> await(factory().apply(emitter)));
    }
  }

  record Range(int start, int end) implements Source<Integer> {
    @Override
    @Suspend
    public void run(Sink<Integer> out) throws Exception {
      for (int i = start(), limit = end(); i < limit; i++) {
        Running.checkActive();
        out.emit(i);
      }
    }
  }

  record Listed<T>(List<T> values) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) {
      for (int i = 0; i < values().size(); i++) {
        Running.checkActive();
        out.emit(values().get(i));
      }
    }
  }

  record Iterated<T>(Iterable<? extends T> values) implements Source<T> {
    @Override
    @Suspend
    @SuppressWarnings("try") // It is only there to be closed.
    public void run(Sink<T> out) throws Exception {
      Iterator<? extends T> each = values().iterator();
      try (AutoCloseable unused = each instanceof AutoCloseable resource ? resource : null) {
        Running.checkActive();
        while (each.hasNext()) {
          out.emit(Sink.value(each.next()));
          Running.checkActive();
        }
      }
    }
  }

  record Received<T>(Channel<T> channel) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      drain(channel(), out);
    }
  }

  record Consumed<T>(Channel<T> channel, AtomicBoolean collected) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      if (collected().getAndSet(true)) {
        throw new IllegalStateException(
            "A flow that consumes a channel can be collected once. Use Flow.fromChannel to share the channel among collectors.");
      }
      try {
        drain(channel(), out);
      } finally {
        channel().cancel();
      }
    }
  }

  @Suspend
  static <T> void drain(Channel<T> channel, Sink<T> out) throws Exception {
    for (T value; (value = channel.receiveOrNull()) != null; ) {
      out.emit(value);
    }
  }
}
