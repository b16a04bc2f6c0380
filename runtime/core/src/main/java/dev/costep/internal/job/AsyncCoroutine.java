package dev.costep.internal.job;

import dev.costep.Deferred;
import dev.costep.Result;
import dev.costep.internal.Failure;
import dev.costep.internal.Fields;
import dev.costep.spi.Carrier;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A coroutine whose result, or failure, is there to be read. */
public final class AsyncCoroutine<T extends @Nullable Object> extends Coroutine
    implements Deferred<T> {
  private static final VarHandle UNREAD =
      Fields.handle(MethodHandles.lookup(), "unread", Object.class);
  private static final Object READ = new Object();

  /** Null, then an {@link UnreadFailure} if nobody took the failure; {@code READ} at any time. */
  @SuppressWarnings("UnusedVariable")
  private volatile @Nullable Object unread;

  AsyncCoroutine(Settings settings, Object body, int flags) {
    super(settings, body, flags);
  }

  @Override
  void onUntakenFailure(Failure failure) {
    UNREAD.compareAndSet(this, null, new UnreadFailure(failure.error, settings));
  }

  @Override
  void onCompleted() {
    if (unread instanceof UnreadFailure failure) {
      settings.scheduler().base().noteUnreadFailure(failure);
      failure.watch(this, parent != null ? parent : Residents.lifetimeOf(settings.scheduler()));
    }
  }

  @Override
  public void markRead() {
    if (UNREAD.getAndSet(this, READ) instanceof UnreadFailure failure) {
      failure.dismiss();
    }
  }

  @Override
  public T await() {
    throw Carrier.plainCall();
  }

  @Override
  public Result<T> result() {
    return JobResults.result(this);
  }

  @Override
  public CompletableFuture<T> toFuture() {
    return JobResults.future(this);
  }
}
