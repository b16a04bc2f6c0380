package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.spi.Frame;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A state machine that runs once. Every generated class extends it. */
public abstract class ContinuationTask<R extends @Nullable Object> extends Frame {
  /** For generated code. */
  protected ContinuationTask() {}

  /** Calls {@code body} at each step; the body switches on {@link Continuation#step()}. */
  public static <R extends @Nullable Object> ContinuationTask<R> of(
      Consumer<Continuation<R>> body) {
    return new ConsumerTask<>(requireNonNull(body, "The task's body is null"));
  }

  @Override
  public String toString() {
    return getClass().getName();
  }
}
