package dev.costep.flow;

import dev.costep.Suspend;
import dev.costep.SuspendRunnable;
import dev.costep.internal.flow.Sink;
import java.util.List;

/** A source that runs whether or not it is collected, and never ends. */
interface Hot<T> extends Source<T> {
  /** What a new collector would get first. */
  List<T> replayCache();

  /** Like {@link #run}, and calls {@code joined} once no later value can be missed. */
  @Suspend
  void subscribe(Sink<T> out, SuspendRunnable<?> joined) throws Exception;

  @Override
  @Suspend
  default void run(Sink<T> out) throws Exception {
    subscribe(out, () -> {});
  }

  record OnSubscription<T>(Hot<T> source, Flow.Producer<T> action) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      source().subscribe(out, () -> Guard.produce(out, action()));
    }
  }
}
