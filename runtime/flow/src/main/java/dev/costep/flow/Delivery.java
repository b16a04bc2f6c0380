package dev.costep.flow;

import static dev.costep.spi.Carrier.rethrow;

import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import dev.costep.internal.flow.Wakeup;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Flow.Subscriber;
import java.util.concurrent.Flow.Subscription;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One subscriber's collection of a flow. The numbers are rules of Reactive Streams. */
final class Delivery<T> implements Subscription {
  /** All that was ever requested. {@code Long.MAX_VALUE} is without limit (3.17). */
  final AtomicLong requested = new AtomicLong();

  final Wakeup demand = new Wakeup();

  /** Taken by whoever ends the subscription, which then lets go of it (1.7, 3.13). */
  final AtomicReference<@Nullable Subscriber<? super T>> subscriber;

  /** Belongs to the coroutine. */
  long sent;

  volatile @Nullable Throwable refusal;
  private volatile @Nullable Job job;

  private Delivery(Subscriber<? super T> subscriber) {
    this.subscriber = new AtomicReference<>(subscriber);
  }

  static <T> void subscribe(Source<T> source, Scope scope, Subscriber<? super T> subscriber) {
    Delivery<T> delivery = new Delivery<>(Arguments.given(subscriber, "subscriber"));
    // Before the coroutine exists, so that no signal overlaps it (1.3).
    subscriber.onSubscribe(delivery);
    delivery.start(source, scope);
  }

  private void start(Source<T> source, Scope scope) {
    if (isOver()) {
      end(null);
      return;
    }
    Job started;
    try {
      started = scope.launch(DeliveryTasks.deliver(this, source));
    } catch (IllegalStateException scopeHasCompleted) {
      end(scopeHasCompleted);
      return;
    }
    job = started;
    started.invokeOnCompletion(this::end);
    if (isOver()) {
      started.cancel();
    }
  }

  private boolean isOver() {
    return refusal != null || subscriber.get() == null;
  }

  /** A failure that the subscriber can no longer be told of fails the job instead. */
  @Suspend
  void deliver(Source<T> source) {
    try {
      source.run(Sink.of(value -> send(value)));
    } catch (CancellationException cancellation) {
      throw cancellation;
    } catch (Throwable failure) {
      if (refusal != null || !end(failure)) {
        throw rethrow(failure);
      }
    }
  }

  @Suspend
  void send(T value) {
    while (sent >= requested.get()) {
      demand.await();
    }
    Running.checkActive();
    sent++;
    next(value);
  }

  void next(T value) {
    Subscriber<? super T> target = subscriber.get();
    try {
      if (target != null) {
        target.onNext(value);
      }
    } catch (Throwable thrown) {
      // A subscriber that throws counts as cancelled (2.13).
      subscriber.set(null);
      throw thrown;
    }
  }

  /** Sends the last signal. False if the subscription had ended already. */
  boolean end(@Nullable Throwable failure) {
    Subscriber<? super T> target = subscriber.getAndSet(null);
    if (target == null) {
      return false;
    }
    Throwable cause = refusal != null ? refusal : failure;
    if (cause == null) {
      target.onComplete();
    } else {
      target.onError(cause);
    }
    return true;
  }

  @Override
  public void request(long count) {
    if (count > 0) {
      requested.accumulateAndGet(
          count, (sum, more) -> sum + more < 0 ? Long.MAX_VALUE : sum + more);
      demand.signal();
    } else {
      refusal =
          new IllegalArgumentException(
              "A non-positive subscription request breaks rule 3.9: request at least 1, not "
                  + count);
      cancelJob();
    }
  }

  @Override
  public void cancel() {
    subscriber.set(null);
    cancelJob();
  }

  private void cancelJob() {
    Job started = job;
    if (started != null) {
      started.cancel();
    }
  }
}
