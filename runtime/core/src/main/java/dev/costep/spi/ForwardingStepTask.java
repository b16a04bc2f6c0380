package dev.costep.spi;

import dev.costep.Continuation;
import org.jspecify.annotations.Nullable;

/** Runs the steps of another task in its place, for a tool that watches or holds them. */
public abstract class ForwardingStepTask<R extends @Nullable Object> extends StepTask<R> {
  private final StepTask<R> target;

  /** Takes {@code target} for its one run. */
  protected ForwardingStepTask(StepTask<R> target) {
    super(target.steps());
    Carrier.claim(target);
    this.target = target;
  }

  @Override
  protected void run(int step, Continuation<R> k, @Nullable Object data) throws Throwable {
    target.runForwarded(step, k, data);
  }

  @Override
  protected final @Nullable String stepName(int step) {
    return target.stepName(step);
  }

  @Override
  protected final boolean takesResult(int step) {
    return target.takesResult(step);
  }

  @Override
  protected final Class<?> resultType() {
    return target.resultType();
  }
}
