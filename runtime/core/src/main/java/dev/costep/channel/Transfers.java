package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.StackRoom;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Worker;
import dev.costep.internal.queue.Waiter;
import org.jspecify.annotations.Nullable;

/** The sends and receives that may wait. Each returns an outcome. */
final class Transfers {
  private Transfers() {}

  static @Nullable Object send(Worker worker, Conduit conduit, Object element) {
    BodyJob job = worker.job();
    if (job.isCancelled()) {
      return job.cancellation();
    }
    StackRoom.require();
    Object put;
    Waiter waiter = null;
    conduit.lock();
    try {
      put = conduit.put(element);
      if (put == null) {
        waiter = new Sender(job, conduit, element);
        conduit.senders.add(waiter);
      }
    } finally {
      conduit.unlock();
    }
    if (put == null) {
      return worker.park(requireNonNull(waiter));
    }
    return conduit.afterPut(put) ? null : refused(worker, conduit);
  }

  static @Nullable Object receive(Worker worker, Conduit conduit, boolean orNull) {
    BodyJob job = worker.job();
    if (job.isCancelled()) {
      return job.cancellation();
    }
    StackRoom.require();
    Object taken;
    Waiter waiter = null;
    conduit.lock();
    try {
      taken = conduit.take();
      if (taken == null) {
        waiter = new Receiver(job, conduit, orNull);
        conduit.receivers.add(waiter);
      }
    } finally {
      conduit.unlock();
    }
    if (taken == null) {
      return worker.park(requireNonNull(waiter));
    }
    return taken == Conduit.CLOSED ? ended(worker, conduit, orNull) : Conduit.afterTake(taken);
  }

  /** The outcome of a send that found the channel closed. */
  static Object refused(Worker worker, Conduit conduit) {
    return requireNonNull(conduit.ending()).forSender(worker);
  }

  /** The outcome of a receive that found the channel closed and empty. */
  static @Nullable Object ended(Worker worker, Conduit conduit, boolean orNull) {
    return requireNonNull(conduit.ending()).forReceiver(worker, orNull);
  }

  private static final class Sender extends Waiter {
    Sender(BodyJob job, Conduit conduit, Object element) {
      super(job, conduit.senders);
      this.element = element;
    }

    @Override
    protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
      return outcome == Conduit.CLOSED ? refused(worker, (Conduit) queue.owner()) : outcome;
    }
  }

  private static final class Receiver extends Waiter {
    private final boolean orNull;

    Receiver(BodyJob job, Conduit conduit, boolean orNull) {
      super(job, conduit.receivers);
      this.orNull = orNull;
    }

    @Override
    protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
      return outcome == Conduit.CLOSED ? ended(worker, (Conduit) queue.owner(), orNull) : outcome;
    }
  }
}
