package dev.costep.flow;

import static dev.costep.Coroutines.currentScope;

import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.SuspendFunction;
import dev.costep.channel.Channel;
import dev.costep.internal.flow.Sink;

/** Runs an action for each value, and cancels it when the next value comes. */
final class Latest {
  private Latest() {}

  @Suspend
  static <T> void collect(Source<T> source, SuspendConsumer<? super T, ?> action) throws Exception {
    Scope scope = currentScope();
    Cell<Job> running = new Cell<>();
    source.run(
        Sink.of(value -> {
          Job previous = running.value;
          if (previous != null && !previous.isCompleted()) {
            previous.cancelAndJoin();
          }
          // Inline, so that every value gets as far as its first wait.
          running.value = scope.launchInline(LatestTasks.<T>accept(action, value));
        }));
  }

  @Suspend
  static <T> void accept(SuspendConsumer<? super T, ?> action, T value) throws Exception {
    Failures.runToEnd(() -> action.accept(value));
  }

  record Transformed<T, R>(Source<T> source, Flow.Transformer<? super T, R> transformer)
      implements Channel.Producer<R, Exception> {
    @Override
    @Suspend
    public void produce(Channel<R> channel) throws Exception {
      Sink<R> sink = Buffered.into(channel);
      collect(source(), value -> Guard.produce(sink, out -> transformer().transform(value, out)));
    }
  }

  record Mapped<T, R>(Source<T> source, SuspendFunction<? super T, ? extends R, ?> function)
      implements Channel.Producer<R, Exception> {
    @Override
    @Suspend
    public void produce(Channel<R> channel) throws Exception {
      collect(source(), value -> channel.send(Sink.mapped(function().apply(value))));
    }
  }

  record Flattened<T, R>(
      Source<T> source, SuspendFunction<? super T, ? extends Flow<? extends R>, ?> function)
      implements Channel.Producer<R, Exception> {
    @Override
    @Suspend
    public void produce(Channel<R> channel) throws Exception {
      Sink<R> sink = Buffered.into(channel);
      collect(source(), value -> Flow.<R>sourceOf(function().apply(value)).run(sink));
    }
  }
}
