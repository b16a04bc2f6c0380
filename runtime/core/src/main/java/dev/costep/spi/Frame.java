package dev.costep.spi;

import dev.costep.Emitter_Steps;
import org.jspecify.annotations.Nullable;

/** One suspended call: where it stopped, and in a subclass the locals that it still needs. */
public abstract class Frame {
  /** The callee while the stack unwinds, then the caller. */
  @Nullable Frame link;

  /** With its sign bit set while the frame runs, and once it has finished. */
  short step;

  /** Set once, by whoever runs this frame as a task. */
  boolean claimed;

  protected Frame() {}

  /** Where to continue; 0 in a task that has not started. */
  protected final int step() {
    return step & Short.MAX_VALUE;
  }

  /** Changes the step of a frame that is not suspending. */
  final void moveTo(int next) {
    step = (short) ((step & Short.MIN_VALUE) | next);
  }

  final void enter() {
    step |= Short.MIN_VALUE;
  }

  /** If so, this is no suspended caller in a stack trace. */
  final boolean isEntered() {
    return step < 0;
  }

  /** Continues at {@link #step()} with the outcome of the awaited call, and returns an outcome. */
  protected abstract @Nullable Object resume(Carrier carrier, @Nullable Object outcome);

  /** The user's line at which this frame waits; null in the runtime's own frames. */
  protected @Nullable StackTraceElement location() {
    return SourceMap.waitOf(this);
  }

  /** What runs this task as the body of a sequence that has the given emitter. */
  protected Generator newGenerator(Emitter_Steps.Target<?> emitter) {
    return new Generator(false);
  }

  /** Releases what a task holds if it ends with {@code outcome} before it started. */
  protected @Nullable Object discard(@Nullable Object outcome) {
    return outcome;
  }
}
