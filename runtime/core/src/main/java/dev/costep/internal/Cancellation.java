package dev.costep.internal;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A stackless cancellation, shared by every job that it reaches. */
public final class Cancellation extends CancellationException {
  private static final long serialVersionUID = 1;

  final transient Failure outcome = new Failure(this);

  Cancellation(String reason, @Nullable Throwable cause) {
    super(reason);
    initCause(cause);
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It touches no state.
  public Throwable fillInStackTrace() {
    return this;
  }
}
