package dev.costep.flow;

import static dev.costep.Coroutines.currentJob;
import static dev.costep.spi.Carrier.rethrow;

import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.SuspendPredicate;
import dev.costep.internal.flow.Sink;
import org.jspecify.annotations.Nullable;

/** Operators that act when a flow starts, ends or fails. */
final class Lifecycle {
  private Lifecycle() {}

  record OnStart<T>(Source<T> source, Flow.Producer<T> action) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Guard.produce(out, action());
      source().run(out);
    }
  }

  record OnEmpty<T>(Source<T> source, Flow.Producer<T> action) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Cell<T> seen = new Cell<>();
      new Mapping.Observed<>(source(), value -> seen.count++).run(out);
      if (seen.count == 0) {
        Guard.produce(out, action());
      }
    }
  }

  record OnCompletion<T>(Source<T> source, SuspendConsumer<? super @Nullable Throwable, ?> action)
      implements Source<T> {
    @Override
    @Suspend
    @SuppressWarnings("NullAway") // It does not read the nullness of type arguments.
    public void run(Sink<T> out) throws Exception {
      try {
        source().run(out);
      } catch (Throwable cause) {
        Failures.runBefore(cause, () -> action().accept(cause));
        throw cause;
      }
      action().accept(null);
    }
  }

  record Catching<T, X extends Throwable>(
      Source<T> source, Class<X> type, Flow.Transformer<? super X, T> handler)
      implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Throwable failure = Guard.upstreamFailure(source(), out);
      if (failure == null) {
        return;
      }
      if (!type().isInstance(failure)) {
        throw rethrow(failure);
      }
      X caught = type().cast(failure);
      Guard.produce(out, emitter -> handler().transform(caught, emitter));
    }
  }

  record Retrying<T>(Source<T> source, Flow.RetryPolicy policy) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      for (long attempt = 0; ; attempt++) {
        Throwable failure = Guard.upstreamFailure(source(), out);
        if (failure == null) {
          return;
        }
        if (!policy().shouldRetry(failure, attempt) || currentJob().isCancelled()) {
          throw rethrow(failure);
        }
      }
    }
  }

  record Limited(int retries, SuspendPredicate<? super Throwable, ?> predicate)
      implements Flow.RetryPolicy {
    @Override
    @Suspend
    public boolean shouldRetry(Throwable failure, long attempt) throws Exception {
      return attempt < retries() && predicate().test(failure);
    }
  }
}
