package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.channel.Select.Clause;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Select}.
 *
 * @hidden
 */
public final class Select_Steps {
  private static final String NULL = "The clauses are null";

  private Select_Steps() {}

  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <R extends @Nullable Object, X extends Exception> @Nullable Object select(
      Carrier carrier, Clause<? extends R, X>... clauses) {
    return Selection.run(Worker.of(carrier), requireNonNull(clauses, NULL));
  }

  public static <R extends @Nullable Object, X extends Exception> @Nullable Object select(
      Carrier carrier, List<? extends Clause<? extends R, X>> clauses) {
    return Selection.run(Worker.of(carrier), requireNonNull(clauses, NULL).toArray());
  }
}
