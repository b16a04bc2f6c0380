package dev.costep.internal.wait;

import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Handler;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import java.io.InterruptedIOException;
import java.net.SocketException;
import java.nio.channels.ClosedByInterruptException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** The body of a scope that makes one blocking call, which the scope's cancellation interrupts. */
public final class BlockingBody extends Invoker {
  private final Callable<?> call;

  // Guarded by this.
  private @Nullable Thread thread;
  private boolean interrupted;

  public BlockingBody(Callable<?> call) {
    this.call = call;
  }

  @Override
  public @Nullable Object invoke(Carrier carrier, Object self) {
    BodyJob job = ((Worker) carrier).job();
    // An earlier task may have left this pooled thread interrupted.
    Thread.interrupted();
    synchronized (this) {
      thread = Thread.currentThread();
    }
    Handler onCancel =
        new Handler(job, Handler.Moment.CANCELLING) {
          @Override
          protected void run() {
            interrupt();
          }
        };
    try {
      return onCancel.register() ? call.call() : job.cancellation();
    } catch (Exception thrown) {
      return job.isCancelled() && isInterruption(thrown)
          ? job.cancellation()
          : carrier.failed(thrown, null);
    } finally {
      disarm();
    }
  }

  private synchronized void interrupt() {
    if (thread != null) {
      interrupted = true;
      thread.interrupt();
    }
  }

  private synchronized void disarm() {
    thread = null;
    if (interrupted) {
      Thread.interrupted();
    }
  }

  private static boolean isInterruption(Exception thrown) {
    // A socket on a virtual thread throws a plain SocketException, and leaves the flag set.
    return thrown instanceof InterruptedException
        || thrown.getCause() instanceof InterruptedException
        || thrown instanceof InterruptedIOException
        || thrown instanceof ClosedByInterruptException
        || (thrown instanceof SocketException && Thread.currentThread().isInterrupted());
  }
}
