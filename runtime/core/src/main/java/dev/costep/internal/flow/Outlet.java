package dev.costep.internal.flow;

import dev.costep.Emitter;
import dev.costep.Emitter_Steps;
import dev.costep.Suspend;
import dev.costep.internal.Cancellation;
import dev.costep.internal.Failure;
import dev.costep.internal.Then;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Settings;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The emitter that a user's producer gets. It admits only the collecting coroutine, in its own
 * context, and remembers if the sink has failed. Written by hand to be small enough for the JIT to
 * inline into the producer's loop.
 */
@SuppressWarnings("DoNotCallSuggester")
public final class Outlet<T> extends Emitter_Steps.Target<T> implements Emitter<T> {
  private final Sink<T> sink;
  private final Settings settings;

  /** Null once closed. Other threads may see that late, but never as their own coroutine. */
  private @Nullable Object owner;

  /** The job last admitted to a hot sink, which stands for all the checks but cancellation. */
  private @Nullable BodyJob admitted;

  private @Nullable Throwable failure;

  Outlet(Sink<T> sink, Worker worker) {
    this.sink = sink;
    this.settings = worker.job().settings;
    this.owner = worker.identity();
  }

  /** An outlet into {@code sink} for the running coroutine. Never waits. */
  @Suspend
  public static <T> Outlet<T> open(Sink<T> sink) {
    throw Carrier.plainCall();
  }

  /** Refuses later values. Returns what the sink threw, if it did. */
  public @Nullable Throwable close() {
    owner = null;
    admitted = null;
    return failure;
  }

  @Override
  public void emit(T value) {
    throw Carrier.plainCall();
  }

  @Override
  public @Nullable Object emit(Carrier carrier, T value) {
    return isClear(carrier)
        ? pass(carrier, Sink.value(value), Stage.OBJECT, 0)
        : checkAndPass(carrier, value);
  }

  @Override
  public @Nullable Object emitInt(Carrier carrier, int value) {
    return isClear(carrier) ? pass(carrier, this, Stage.INT, value) : checkAndPass(carrier, value);
  }

  @Override
  public @Nullable Object emitLong(Carrier carrier, long value) {
    return isClear(carrier) ? pass(carrier, this, Stage.LONG, value) : checkAndPass(carrier, value);
  }

  @Override
  public @Nullable Object emitDouble(Carrier carrier, double value) {
    return isClear(carrier)
        ? pass(carrier, this, Stage.DOUBLE, Double.doubleToRawLongBits(value))
        : checkAndPass(carrier, value);
  }

  private boolean isClear(Carrier carrier) {
    BodyJob job = Worker.of(carrier).job();
    return job == admitted && !job.isCancelled();
  }

  private @Nullable Object pass(Carrier carrier, Object value, int type, long bits) {
    Object outcome;
    try {
      outcome =
          type == Stage.OBJECT
              ? sink.first.apply(carrier, value)
              : sink.first.applyNumber(carrier, type, bits);
    } catch (Throwable thrown) {
      outcome = carrier.failed(thrown, null);
    }
    return watched(carrier, outcome);
  }

  private @Nullable Object checkAndPass(Carrier carrier, @Nullable Object value) {
    Worker worker = (Worker) carrier;
    admit(worker);
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      return cancellation;
    }
    Object checked = Sink.value(value);
    if (sink.cold == null) {
      admitted = worker.job();
    }
    Object outcome;
    try {
      outcome = sink.applyCold(carrier, checked);
    } catch (Throwable thrown) {
      outcome = carrier.failed(thrown, null);
    }
    return watched(carrier, outcome);
  }

  private @Nullable Object watched(Carrier carrier, @Nullable Object outcome) {
    return outcome == null && !carrier.suspended() ? null : new Watch().after(carrier, outcome);
  }

  private void admit(Worker worker) {
    if (owner == null) {
      throw new IllegalStateException(
          "A flow's emitter was used after its producer had ended. To emit from elsewhere, use Flow.channelFlow, Flow.fromCallback or a MutableSharedFlow.");
    }
    if (owner != worker.identity()) {
      throw new IllegalStateException(
          "A flow's emitter was called from another coroutine than the one that collects the flow. To emit from several coroutines, use Flow.channelFlow.");
    }
    if (!settings.runsLike(worker.job().settings)) {
      throw new IllegalStateException(
          "A flow's emitter was called inside withContext, which would move the collector too. Emit outside it, or use flowOn(context).");
    }
    if (failure instanceof CancellationException stop) {
      throw stop;
    }
    if (failure != null) {
      throw new IllegalStateException(
          "A flow emitted again after its collector had failed. Let what emit throws pass, and handle the producer's own failures with catching(...).",
          failure);
    }
  }

  private final class Watch extends Then {
    @Override
    protected @Nullable Object resume(Carrier carrier, @Nullable Object outcome) {
      if (outcome instanceof Failure thrown && !(thrown.error instanceof Cancellation)) {
        // The job's own cancellation is sticky by itself, or ends with the producer's withTimeout.
        Failure cancellation = ((Worker) carrier).cancellation();
        if (cancellation == null || cancellation.error != thrown.error) {
          failure = thrown.error;
          admitted = null;
        }
      }
      return outcome;
    }
  }
}
