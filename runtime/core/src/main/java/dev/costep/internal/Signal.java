package dev.costep.internal;

/** An outcome that is not the result itself. User code never sees one. */
public abstract class Signal {
  protected Signal() {}
}
