package dev.costep.flow;

import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.SuspendFunction;
import dev.costep.SuspendPredicate;
import dev.costep.internal.flow.Kind;
import dev.costep.internal.flow.Sink;
import org.jspecify.annotations.Nullable;

/** Operators that look at one value at a time. A function that cannot suspend is fused. */
final class Mapping {
  private Mapping() {}

  record Mapped<T, R>(
      Source<T> source, SuspendFunction<? super T, ? extends @Nullable R, ?> function, Kind kind)
      implements Source<R> {
    @Override
    @Suspend
    public void run(Sink<R> out) throws Exception {
      if (kind().accepts(function())) {
        source().run(out.behind(kind(), function()));
        return;
      }
      source()
          .run(
              Sink.of(value -> {
                R result = function().apply(value);
                if (result != null || kind() == Kind.MAP) {
                  out.emit(Sink.mapped(result));
                }
              }));
    }
  }

  record Filtered<T>(Source<T> source, SuspendPredicate<? super T, ?> predicate)
      implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      if (Kind.FILTER.accepts(predicate())) {
        source().run(out.behind(Kind.FILTER, predicate()));
        return;
      }
      source()
          .run(
              Sink.of(value -> {
                if (predicate().test(value)) {
                  out.emit(value);
                }
              }));
    }
  }

  record Observed<T>(Source<T> source, SuspendConsumer<? super T, ?> action) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      if (Kind.PEEK.accepts(action())) {
        source().run(out.behind(Kind.PEEK, action()));
        return;
      }
      source()
          .run(
              Sink.of(value -> {
                action().accept(value);
                out.emit(value);
              }));
    }
  }

  record Transformed<T, R>(Source<T> source, Flow.Transformer<? super T, R> transformer)
      implements Source<R> {
    @Override
    @Suspend
    public void run(Sink<R> out) throws Exception {
      Guard.produce(
          out, emitter -> source().run(Sink.of(value -> transformer().transform(value, emitter))));
    }
  }

  record Concatenated<T, R>(
      Source<T> source, SuspendFunction<? super T, ? extends Flow<? extends R>, ?> function)
      implements Source<R> {
    @Override
    @Suspend
    public void run(Sink<R> out) throws Exception {
      source().run(Sink.of(value -> Flow.<R>sourceOf(function().apply(value)).run(out)));
    }
  }
}
