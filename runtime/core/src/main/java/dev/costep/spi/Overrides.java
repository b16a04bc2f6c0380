package dev.costep.spi;

import org.jspecify.annotations.Nullable;

/** Finds the machine that implements one overridable suspending method for a receiver. */
public final class Overrides {
  private Overrides() {}

  /** The overrides of the given method. */
  public static Overrides of(Class<?> owner, String name, Class<?>... erasedParameters) {
    return new Overrides();
  }

  /** Null if the receiver's method does not suspend, and is just called. */
  public @Nullable Invoker find(Object receiver) {
    return receiver instanceof Invoker lambda ? lambda : null;
  }
}
