package dev.costep.spi;

/** A lambda whose interface also has default suspending methods, which are not its body. */
public abstract class PartialInvoker extends ScopeInvoker {
  protected PartialInvoker() {}
}
