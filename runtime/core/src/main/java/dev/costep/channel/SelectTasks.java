package dev.costep.channel;

import dev.costep.ContinuationTask;
import dev.costep.channel.Select.Clause;
import dev.costep.internal.CallTask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The suspending methods of {@link Select} as tasks, for steps and ordinary code. */
public final class SelectTasks {
  private SelectTasks() {}

  /** A task that calls {@link Select#select}. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <R extends @Nullable Object, X extends Exception> ContinuationTask<R> select(
      Clause<? extends R, X>... clauses) {
    return new CallTask<>(carrier -> Select_Steps.select(carrier, clauses));
  }

  /** A task that calls {@link Select#select}. */
  public static <R extends @Nullable Object, X extends Exception> ContinuationTask<R> select(
      List<? extends Clause<? extends R, X>> clauses) {
    return new CallTask<>(carrier -> Select_Steps.select(carrier, clauses));
  }
}
