package dev.costep.flow;

import static dev.costep.spi.Carrier.rethrow;

import dev.costep.Suspend;
import dev.costep.channel.Channel;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import dev.costep.internal.flow.Wakeup;
import java.util.concurrent.Flow.Publisher;
import java.util.concurrent.Flow.Subscriber;
import java.util.concurrent.Flow.Subscription;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A {@link Publisher} as a source. At most {@code prefetch} values are requested and unread. */
record Subscribed<T>(Publisher<? extends T> publisher, int prefetch) implements Source<T> {
  @Override
  @Suspend
  @SuppressWarnings("swallowed-cancellation") // Only in favour of a failure.
  public void run(Sink<T> out) {
    Running.checkActive();
    Inbox<T> inbox = new Inbox<>(prefetch());
    try {
      publisher().subscribe(inbox);
      drain(inbox, out);
    } catch (Throwable thrown) {
      throw rethrow(Failures.merge(thrown, inbox.failure));
    } finally {
      inbox.cancel();
    }
    if (inbox.failure != null) {
      throw rethrow(inbox.failure);
    }
  }

  /** Only this coroutine calls the subscription, so those calls never overlap (rule 2.7). */
  @Suspend
  void drain(Inbox<T> inbox, Sink<T> out) throws Exception {
    while (inbox.subscription.get() == null && !inbox.values.isClosedForSend()) {
      inbox.subscribed.await();
    }
    inbox.request(prefetch());
    int batch = prefetch() - prefetch() / 4;
    int read = 0;
    for (T value; (value = inbox.values.receiveOrNull()) != null; ) {
      out.emit(value);
      if (++read == batch) {
        read = 0;
        inbox.request(batch);
      }
    }
  }

  /** Takes a publisher's signals on any thread. */
  static final class Inbox<T> implements Subscriber<T> {
    /** In place of the subscription, once the flow has ended. */
    private static final Subscription ENDED =
        new Subscription() {
          @Override
          public void request(long count) {}

          @Override
          public void cancel() {}
        };

    final AtomicReference<@Nullable Subscription> subscription = new AtomicReference<>();
    final Wakeup subscribed = new Wakeup();
    final Channel<T> values;
    volatile @Nullable Throwable failure;

    Inbox(int prefetch) {
      values = Channel.buffered(prefetch);
    }

    @Override
    public void onSubscribe(Subscription given) {
      if (subscription.compareAndSet(null, Arguments.given(given, "subscription"))) {
        subscribed.signal();
      } else {
        given.cancel();
      }
    }

    @Override
    public void onNext(T value) {
      if (!values.trySend(Sink.value(value)) && !values.isClosedForSend()) {
        failure =
            new IllegalStateException(
                "The publisher sent more values than were requested, which breaks rule 1.1 of Reactive Streams");
        values.close();
      }
    }

    @Override
    public void onError(Throwable cause) {
      failure = Failures.merge(Failures.cutShort(Arguments.given(cause, "failure")), failure);
      onComplete();
    }

    @Override
    public void onComplete() {
      subscription.set(ENDED);
      values.close();
      subscribed.signal();
    }

    void request(int count) {
      Subscription given = subscription.get();
      if (given != null) {
        given.request(count);
      }
    }

    void cancel() {
      values.cancel();
      Subscription given = subscription.getAndSet(ENDED);
      if (given != null) {
        given.cancel();
      }
    }
  }
}
