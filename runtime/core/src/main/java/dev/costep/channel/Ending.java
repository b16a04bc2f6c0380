package dev.costep.channel;

import dev.costep.internal.Failure;
import dev.costep.internal.job.Worker;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** How a channel was closed, and so the outcome of the operations that come too late. */
record Ending(@Nullable Throwable cause) {
  Object forSender(Worker worker) {
    return refusal(worker, "Cannot send: the channel ");
  }

  /** Null for a plain close, if the receiver accepts that. */
  @Nullable Object forReceiver(Worker worker, boolean orNull) {
    if (cause == null && orNull) {
      return null;
    }
    // Another's cancellation is never thrown as it is: that would end a healthy job silently.
    return cause == null || cause instanceof CancellationException
        ? refusal(worker, "Nothing is left to receive: the channel ")
        : Failure.of(cause);
  }

  private Object refusal(Worker worker, String what) {
    Failure own = worker.job().comingCancellation();
    if (own != null) {
      return own;
    }
    String how = cause instanceof CancellationException ? "was cancelled" : "is closed";
    return worker.failed(new ChannelClosedException(what + how, cause), null);
  }
}
