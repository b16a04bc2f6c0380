package dev.costep.spi;

import org.jspecify.annotations.Nullable;

/** One suspended call: where it stopped, and in a subclass the locals that it still needs. */
public abstract class Frame {
  /** The callee while the stack unwinds, then the caller. */
  @Nullable Frame link;

  short step;

  /** Running or finished, so not a suspended caller in a stack trace. */
  boolean entered;

  /** Set once, by whoever runs this frame as a task. */
  boolean claimed;

  protected Frame() {}

  /** Where to continue; 0 in a task that has not started. */
  protected final int step() {
    return step;
  }

  /** Continues at {@link #step()} with the outcome of the awaited call, and returns an outcome. */
  protected abstract @Nullable Object resume(Carrier carrier, @Nullable Object outcome);

  /** The user's line at which this frame waits; null in the runtime's own frames. */
  protected @Nullable StackTraceElement location() {
    return null;
  }

  /** Releases what a task holds if it ends with {@code outcome} before it started. */
  protected @Nullable Object discard(@Nullable Object outcome) {
    return outcome;
  }
}
