package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.internal.StackRoom;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Intent;
import dev.costep.internal.job.Worker;
import dev.costep.internal.queue.Turn;
import dev.costep.internal.queue.Waiter;
import org.jspecify.annotations.Nullable;

/** The sends and receives that may wait. Each returns an outcome. */
final class Transfers {
  private Transfers() {}

  static @Nullable Object send(Worker worker, Conduit conduit, Object element) {
    return !worker.job().isCancelled() && conduit.putInBuffer(element)
        ? null
        : sendOrWait(worker, conduit, element);
  }

  private static @Nullable Object sendOrWait(Worker worker, Conduit conduit, Object element) {
    BodyJob job = worker.job();
    if (job.isCancelled()) {
      return job.cancellation();
    }
    Object put = conduit.looksFull() ? null : attempt(worker, conduit, element);
    return put == null
        ? worker.park(new Sender(job, conduit, element))
        : sent(worker, conduit, put);
  }

  static @Nullable Object receive(Worker worker, Conduit conduit, boolean orNull) {
    Object element = worker.job().isCancelled() ? null : conduit.takeFromBuffer();
    return element != null ? element : receiveOrWait(worker, conduit, orNull);
  }

  private static @Nullable Object receiveOrWait(Worker worker, Conduit conduit, boolean orNull) {
    BodyJob job = worker.job();
    if (job.isCancelled()) {
      return job.cancellation();
    }
    Object taken = conduit.looksEmpty() ? null : attempt(worker, conduit, null);
    return taken == null
        ? worker.park(new Receiver(job, conduit, orNull))
        : received(worker, conduit, taken, orNull);
  }

  /** Puts {@code element}, or takes if that is null, and wakes a partner on the same scheduler. */
  private static @Nullable Object attempt(
      Worker worker, Conduit conduit, @Nullable Object element) {
    StackRoom.require();
    worker.intent.declare(Intent.WAKE);
    try {
      Object done = element != null ? conduit.tryPut(element) : conduit.tryTake();
      if (done instanceof Waiter partner) {
        partner.proceedAsIntended(worker);
      }
      return done;
    } finally {
      worker.intent.declare(Intent.NONE);
    }
  }

  /** Completes a send, given what {@link Conduit#put} returned. */
  static @Nullable Object sent(Worker worker, Conduit conduit, Object put) {
    return conduit.afterPut(put) ? null : requireNonNull(conduit.ending()).forSender(worker);
  }

  /** Completes a receive, given what {@link Conduit#take} returned. */
  static @Nullable Object received(Worker worker, Conduit conduit, Object taken, boolean orNull) {
    return taken == Conduit.CLOSED
        ? requireNonNull(conduit.ending()).forReceiver(worker, orNull)
        : Conduit.afterTake(taken);
  }

  private static final class Sender extends Turn {
    private final Conduit conduit;

    Sender(BodyJob job, Conduit conduit, Object element) {
      super(job, conduit.senders);
      this.conduit = conduit;
      this.element = element;
    }

    @Override
    protected @Nullable Object attempt() {
      return conduit.put(requireNonNull(element));
    }

    @Override
    protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
      return outcome == null || outcome instanceof Failure
          ? outcome
          : sent(worker, conduit, outcome);
    }
  }

  private static final class Receiver extends Turn {
    private final Conduit conduit;
    private final boolean orNull;

    Receiver(BodyJob job, Conduit conduit, boolean orNull) {
      super(job, conduit.receivers);
      this.conduit = conduit;
      this.orNull = orNull;
    }

    @Override
    protected @Nullable Object attempt() {
      return conduit.take();
    }

    /** A cancellation passes through as an element would. */
    @Override
    protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
      return received(worker, conduit, requireNonNull(outcome), orNull);
    }
  }
}
