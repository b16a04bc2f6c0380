package dev.costep.flow;

import dev.costep.Suspend;
import dev.costep.SuspendPredicate;
import dev.costep.internal.flow.Sink;

/** Operators that keep one part of a flow. */
final class Slicing {
  private Slicing() {}

  record Take<T>(Source<T> source, int count) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Cell<T> taken = new Cell<>();
      Stop stop = new Stop();
      stop.runUntilThrown(
          source(),
          Sink.of(value -> {
            if (taken.count++ < count()) {
              out.emit(value);
            }
            if (taken.count >= count()) {
              throw stop;
            }
          }));
    }
  }

  record TakeWhile<T>(Source<T> source, SuspendPredicate<? super T, ?> predicate)
      implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Stop stop = new Stop();
      stop.runUntilThrown(
          source(),
          Sink.of(value -> {
            if (!predicate().test(value)) {
              throw stop;
            }
            out.emit(value);
          }));
    }
  }

  record Drop<T>(Source<T> source, int count) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Cell<T> seen = new Cell<>();
      new Mapping.Filtered<>(source(), value -> seen.count++ >= count()).run(out);
    }
  }

  record DropWhile<T>(Source<T> source, SuspendPredicate<? super T, ?> predicate)
      implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Cell<T> kept = new Cell<>();
      source()
          .run(
              Sink.of(value -> {
                if (kept.count > 0 || !predicate().test(value)) {
                  kept.count++;
                  out.emit(value);
                }
              }));
    }
  }
}
