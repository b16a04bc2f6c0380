package dev.costep.internal;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A stackless cancellation, shared by every job that it reaches. */
public final class Cancellation extends CancellationException {
  private static final long serialVersionUID = 1;

  final transient Failure outcome = new Failure(this);
  private transient int handedOver;

  Cancellation(String reason, @Nullable Throwable cause) {
    super(reason);
    initCause(cause);
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It touches no state.
  public Throwable fillInStackTrace() {
    return this;
  }

  /**
   * The failures suppressed under this since the last call. A resource that fails to close during
   * cancellation ends up here, where no caller would look.
   */
  public synchronized List<Throwable> takeSuppressed() {

    Throwable[] all = getSuppressed();
    List<Throwable> fresh = Arrays.asList(all).subList(handedOver, all.length);
    handedOver = all.length;
    return fresh;
  }
}
