package dev.costep.io;

import dev.costep.internal.Failure;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import java.nio.channels.Channel;
import java.nio.channels.CompletionHandler;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One call of the JDK's, which cannot be stopped without ruining the channel. So it may outlive a
 * wait, and serve several in turn. The channel is the call's attachment, and is never kept here.
 */
abstract class Operation<V extends @Nullable Object, C extends Channel>
    implements CompletionHandler<V, C> {
  /** The most that is copied for one call. */
  static final int CHUNK = 64 * 1024;

  // Guarded by this.
  private boolean done;
  private @Nullable Object result;
  private @Nullable Wait waiter;

  /** A table of the operations that cancelled waits left behind, by channel. */
  static <C extends Channel, O extends Operation<?, C>> Map<C, O> leftovers() {
    return Collections.synchronizedMap(new WeakHashMap<>());
  }

  /** The wait for this has been cancelled. */
  abstract void abandon(C channel);

  @Override
  public void completed(V value, C channel) {
    end(value);
  }

  @Override
  public final void failed(Throwable failure, C channel) {
    end(Failure.of(failure));
  }

  private void end(@Nullable Object outcome) {
    Wait wait;
    synchronized (this) {
      done = true;
      result = outcome;
      wait = waiter;
      waiter = null;
    }
    if (wait != null) {
      wait.resume(outcome);
    }
  }

  final synchronized @Nullable Object result() {
    return result;
  }

  /** Gives the call's result or failure, or else the job's cancellation. */
  final synchronized @Nullable Object await(Worker worker, C channel) {
    if (done) {
      return result;
    }
    waiter = new Waiter(worker.job(), channel);
    return worker.park(waiter);
  }

  private final class Waiter extends Wait {
    private final C channel;

    /** Guarded by this. */
    private boolean abandoned;

    Waiter(BodyJob job, C channel) {
      super(job);
      this.channel = channel;
    }

    /** On the cancelling thread, so that it can use the channel as soon as cancel() returns. */
    @Override
    protected synchronized void onCancelled() {
      if (!abandoned) {
        abandoned = true;
        synchronized (Operation.this) {
          waiter = null;
        }
        abandon(channel);
      }
    }

    @Override
    protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
      if (outcome instanceof Failure failure && failure.isCancellation()) {
        // A coroutine that had not parked yet can get here before the cancelling thread does.
        onCancelled();
      }
      return outcome;
    }
  }
}
