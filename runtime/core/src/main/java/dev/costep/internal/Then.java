package dev.costep.internal;

import dev.costep.spi.Carrier;
import dev.costep.spi.Frame;
import org.jspecify.annotations.Nullable;

/** A hand-written frame that acts on the outcome of one call. */
public abstract class Then extends Frame {
  protected Then() {}

  /** Goes on with the outcome of the call just made: now, or once that call has resumed. */
  public final @Nullable Object after(Carrier carrier, @Nullable Object outcome) {
    return carrier.suspended() ? carrier.suspend(this, 0, outcome) : resume(carrier, outcome);
  }
}
