package dev.costep.flow;

import static dev.costep.spi.Carrier.rethrow;

import dev.costep.Suspend;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import java.util.concurrent.CancellationException;

/** Unwinds a source whose values are no longer wanted. Only the operator that made it ends it. */
final class Stop extends CancellationException {
  private static final long serialVersionUID = 1;

  Stop() {
    super("The flow's collector needs no more values");
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It touches no state.
  public Throwable fillInStackTrace() {
    return this;
  }

  /** Runs {@code source} until it ends or throws this. */
  @Suspend
  <T> void runUntilThrown(Source<T> source, Sink<T> sink) throws Exception {
    try {
      source.run(sink);
    } catch (CancellationException thrown) {
      absorb(thrown);
    }
  }

  /** Rethrows any other cancellation, and the failure of a resource that this one has closed. */
  @SuppressWarnings("ReferenceEquality")
  void absorb(CancellationException thrown) {
    if (thrown != this) {
      throw thrown;
    }
    Throwable failure = null;
    for (Throwable hidden : Running.takeHidden(this)) {
      failure = failure == null ? hidden : Failures.merge(failure, hidden);
    }
    if (failure != null) {
      throw rethrow(failure);
    }
  }
}
