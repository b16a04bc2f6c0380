package dev.costep.flow;

import static dev.costep.Coroutines.launch;

import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.channel.Channel;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import dev.costep.internal.flow.Wakeup;
import java.util.List;

/** Operators that make one value from those of several flows. */
final class Combining {
  private Combining() {}

  record Zip<A, B, R>(
      Source<A> first, Source<B> second, Flow.Combiner<? super A, ? super B, ? extends R> function)
      implements Source<R> {
    @Override
    @Suspend
    public void run(Sink<R> out) {
      Channel<B> seconds = Channel.rendezvous();
      Cutoff cutoff = new Cutoff();
      Runnable onEnd =
          () -> {
            seconds.close();
            cutoff.cut();
          };
      new Feeder(null, onEnd)
          .run(
              () -> second().run(Buffered.into(seconds)),
              () ->
                  cutoff.collect(
                      first(),
                      left -> {
                        B right = seconds.receiveOrNull();
                        if (right == null) {
                          throw cutoff.stop;
                        }
                        out.emit(Sink.mapped(function().combine(left, right)));
                      }));
    }
  }

  record Pair<A, B, R>(
      Source<A> first, Source<B> second, Flow.Combiner<? super A, ? super B, ? extends R> function)
      implements Source<R> {
    @Override
    @Suspend
    @SuppressWarnings("unchecked") // Each place in the array belongs to one source.
    public void run(Sink<R> out) {
      combine(
          List.of((Source<Object>) first(), (Source<Object>) second()),
          latest -> out.emit(Sink.mapped(function().combine((A) latest[0], (B) latest[1]))));
    }
  }

  record Many<T>(List<Source<T>> sources) implements Source<List<T>> {
    @Override
    @Suspend
    @SuppressWarnings("unchecked") // Every source gives a T.
    public void run(Sink<List<T>> out) {
      combine(sources(), latest -> out.emit((List<T>) List.of(latest)));
    }
  }

  /** Calls {@code action} with the latest value of each source, once all have one. */
  @Suspend
  static <T> void combine(List<Source<T>> sources, SuspendConsumer<Object[], ?> action) {
    List<Channel<T>> updates = sources.stream().map(source -> Channel.<T>buffered(1)).toList();
    Feeder feeder = new Feeder();
    feeder.run(
        () -> {
          for (int i = 0; i < sources.size(); i++) {
            Source<T> source = sources.get(i);
            Channel<T> channel = updates.get(i);
            launch(() -> Failures.runToEnd(() -> announce(source, channel, feeder.wakeup)));
          }
        },
        () -> follow(updates, feeder, action));
  }

  @Suspend
  static <T> void announce(Source<T> source, Channel<T> updates, Wakeup wakeup) throws Exception {
    source.run(
        Sink.of(value -> {
          updates.send(value);
          wakeup.signal();
        }));
  }

  @Suspend
  static <T> void follow(
      List<Channel<T>> updates, Feeder feeder, SuspendConsumer<Object[], ?> action)
      throws Exception {
    Object[] latest = new Object[updates.size()];
    int missing = latest.length;
    while (true) {
      boolean ended = feeder.ended;
      boolean changed = false;
      for (int i = 0; i < latest.length; i++) {
        T value = updates.get(i).tryReceive();
        if (value != null) {
          missing -= latest[i] == null ? 1 : 0;
          latest[i] = value;
          changed = true;
        }
      }
      if (changed) {
        Running.checkActive();
        if (missing == 0) {
          action.accept(latest);
        }
      } else if (ended) {
        return;
      } else {
        feeder.wakeup.await();
      }
    }
  }
}
