package dev.costep.flow;

import static dev.costep.Coroutines.launch;
import static dev.costep.spi.Carrier.rethrow;

import dev.costep.Block;
import dev.costep.Context;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.SuspendRunnable;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import dev.costep.internal.flow.Wakeup;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Runs the upstream half of an operator in a child coroutine. A failure there does not cancel the
 * downstream half, which first passes on the values that came before it.
 */
final class Feeder {
  /** Signalled when upstream has ended. The operator signals it for its own reasons too. */
  final Wakeup wakeup = new Wakeup();

  final @Nullable Context context;
  final Runnable onEnd;
  volatile boolean ended;
  volatile boolean succeeded;
  volatile @Nullable Throwable failure;

  Feeder() {
    this(null, () -> {});
  }

  /** Upstream runs with {@code context} added, and {@code onEnd} follows it however it ends. */
  Feeder(@Nullable Context context, Runnable onEnd) {
    this.context = context;
    this.onEnd = onEnd;
  }

  /** Runs both halves, and cancels upstream if downstream ends first. */
  @Suspend
  @SuppressWarnings("swallowed-cancellation") // Only in favour of a failure.
  void run(Block<?> upstream, SuspendRunnable<?> downstream) {
    try {
      runInScope(upstream, downstream);
    } catch (Throwable thrown) {
      throw rethrow(Failures.merge(thrown, failure));
    }
    if (failure != null) {
      throw rethrow(failure);
    }
  }

  /**
   * The same for an upstream half that only hands each value of {@code source} to {@code action}.
   */
  @Suspend
  <T> void collect(Source<T> source, SuspendConsumer<T, ?> action, SuspendRunnable<?> downstream) {
    run(() -> source.run(Sink.of(action)), downstream);
  }

  @Suspend
  void runInScope(Block<?> upstream, SuspendRunnable<?> downstream) throws Exception {
    Job job =
        context == null ? launch(() -> feed(upstream)) : launch(context, () -> feed(upstream));
    job.invokeOnCompletion(this::end);
    downstream.run();
    if (ended && job.isCancelled()) {
      Running.checkActive();
      throw rethrow(Failures.cutShort(job.getCancellationException()));
    }
    job.cancel();
  }

  @Suspend
  void feed(Block<?> upstream) {
    try {
      upstream.run();
    } catch (CancellationException cancellation) {
      throw cancellation;
    } catch (Throwable thrown) {
      failure = thrown;
    }
  }

  void end(@Nullable Throwable cause) {
    succeeded = cause == null && failure == null;
    ended = true;
    onEnd.run();
    wakeup.signal();
  }
}
