package dev.costep.spi;

import org.jspecify.annotations.Nullable;

/** The machine behind a suspending lambda or override. A lambda ignores {@code self}. */
public abstract class Invoker {
  protected Invoker() {}

  /** Calls a method that has no parameter. */
  public @Nullable Object invoke(Carrier carrier, Object self) {
    throw new AbstractMethodError();
  }

  /** Calls a method that has one reference parameter. */
  public @Nullable Object invoke(Carrier carrier, Object self, @Nullable Object arg) {
    throw new AbstractMethodError();
  }

  /** Runs a scope's body in the current job, which the caller has made for it. */
  public @Nullable Object invokeInScope(Carrier carrier, Object self) {
    return invoke(carrier, self);
  }
}
