package dev.costep;

import dev.costep.spi.StepTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A step task whose switch is written by hand. */
final class ConsumerTask<R extends @Nullable Object> extends StepTask<R> {
  ConsumerTask(Consumer<Continuation<R>> body) {
    super(body);
  }

  @Override
  @SuppressWarnings("unchecked")
  protected void run(int step, Continuation<R> k, @Nullable Object data) {
    ((Consumer<Continuation<R>>) steps()).accept(k);
  }

  @Override
  protected String stepName(int step) {
    return "accept";
  }
}
