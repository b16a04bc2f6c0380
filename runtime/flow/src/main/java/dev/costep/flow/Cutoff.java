package dev.costep.flow;

import static dev.costep.Coroutines.currentScope;
import static java.util.Objects.requireNonNull;

import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.internal.flow.Sink;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Collects a source until another coroutine cuts it off. That cancels the source at once, but lets
 * a value that is on its way downstream arrive.
 */
final class Cutoff {
  static final int DOWNSTREAM = 0;
  static final int UPSTREAM = 1;
  static final int CUT = 2;

  final AtomicInteger state = new AtomicInteger(DOWNSTREAM);
  final Stop stop = new Stop();

  /** Published by the first move upstream. */
  @Nullable Job scope;

  /** Safe from any thread, at any time. */
  void cut() {
    if (state.getAndSet(CUT) == UPSTREAM) {
      requireNonNull(scope).cancel(stop);
    }
  }

  @Suspend
  <T> void collect(Source<T> source, SuspendConsumer<T, ?> action) throws Exception {
    try {
      collectInScope(source, action);
    } catch (CancellationException thrown) {
      stop.absorb(thrown);
    }
  }

  @Suspend
  <T> void collectInScope(Source<T> source, SuspendConsumer<T, ?> action) throws Exception {
    scope = currentScope().job();
    move(DOWNSTREAM, UPSTREAM);
    source.run(
        Sink.of(value -> {
          move(UPSTREAM, DOWNSTREAM);
          try {
            action.accept(value);
          } catch (CancellationException cancellation) {
            // The source may carry on, if this came from a timeout of its own.
            if (!state.compareAndSet(DOWNSTREAM, UPSTREAM)) {
              requireNonNull(scope).cancel(stop);
            }
            throw cancellation;
          }
          move(DOWNSTREAM, UPSTREAM);
        }));
  }

  void move(int from, int to) {
    if (!state.compareAndSet(from, to)) {
      throw stop;
    }
  }
}
