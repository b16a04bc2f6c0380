package dev.costep.flow;

import static dev.costep.Coroutines.launch;

import dev.costep.Suspend;
import dev.costep.SuspendFunction;
import dev.costep.channel.Channel;
import dev.costep.internal.flow.Sink;
import dev.costep.sync.Permits;
import java.util.List;

/** Producers that collect several flows at once into one channel. */
final class Merging {
  private Merging() {}

  record All<T>(List<Source<T>> sources) implements Channel.Producer<T, Exception> {
    @Override
    @Suspend
    public void produce(Channel<T> channel) throws Exception {
      Sink<T> sink = Buffered.into(channel);
      for (Source<T> source : sources()) {
        launch(() -> Failures.runToEnd(() -> source.run(sink)));
      }
    }
  }

  record Inner<T, R>(
      Source<T> source,
      int limit,
      SuspendFunction<? super T, ? extends Flow<? extends R>, ?> function)
      implements Channel.Producer<R, Exception> {
    @Override
    @Suspend
    public void produce(Channel<R> channel) throws Exception {
      Sink<R> sink = Buffered.into(channel);
      Permits permits = new Permits(limit());
      source()
          .run(
              Sink.of(value -> {
                Source<R> inner = Flow.sourceOf(function().apply(value));
                permits.acquire();
                launch(() -> {
                  Failures.runToEnd(() -> inner.run(sink));
                  permits.release();
                });
              }));
    }
  }
}
