package dev.costep.flow;

import static dev.costep.Coroutines.launch;

import dev.costep.Suspend;
import dev.costep.SuspendFunction;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import dev.costep.sync.Permits;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;

/** Maps up to {@code limit} values at once, and emits the results in the order of the values. */
record ConcurrentMap<T, R>(
    Source<T> source, int limit, SuspendFunction<? super T, ? extends R, ?> function)
    implements Source<R> {
  @Override
  @Suspend
  public void run(Sink<R> out) {
    Permits permits = new Permits(limit());
    Queue<AtomicReference<R>> results = new ConcurrentLinkedQueue<>();
    Feeder feeder = new Feeder();
    feeder.run(
        () ->
            source()
                .run(
                    Sink.of(value -> {
                      permits.acquire();
                      AtomicReference<R> result = new AtomicReference<>();
                      results.add(result);
                      launch(() -> {
                        Failures.runToEnd(() -> result.set(Sink.mapped(function().apply(value))));
                        feeder.wakeup.signal();
                      });
                    })),
        () -> emitInOrder(results, permits, feeder, out));
  }

  @Suspend
  static <R> void emitInOrder(
      Queue<AtomicReference<R>> results, Permits permits, Feeder feeder, Sink<R> out)
      throws Exception {
    while (true) {
      boolean ended = feeder.ended;
      AtomicReference<R> oldest = results.peek();
      R result = oldest == null ? null : oldest.get();
      if (result != null) {
        Running.checkActive();
        results.remove();
        permits.release();
        out.emit(result);
      } else if (ended) {
        return;
      } else {
        feeder.wakeup.await();
      }
    }
  }
}
