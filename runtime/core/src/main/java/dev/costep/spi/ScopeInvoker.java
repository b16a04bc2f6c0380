package dev.costep.spi;

import org.jspecify.annotations.Nullable;

/** A lambda that may launch. The others are spared a second virtual call. */
public abstract class ScopeInvoker extends Invoker {
  protected ScopeInvoker() {}

  /** Runs a scope's body in the current job, which the caller has made for it. */
  public @Nullable Object invokeInScope(Carrier carrier, Object self) {
    return invoke(carrier, self);
  }
}
