package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.SuspendConsumer;
import dev.costep.SuspendConsumer_Steps;
import dev.costep.SuspendFunction;
import dev.costep.SuspendFunction_Steps;
import dev.costep.SuspendRunnable;
import dev.costep.SuspendRunnable_Steps;
import dev.costep.SuspendSupplier;
import dev.costep.SuspendSupplier_Steps;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** The user's lambda in a select clause, whichever of the four shapes it has. */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash"})
interface Reaction {
  String NULL = "The clause's lambda is null";

  /** Calls the lambda, with {@code value} if it takes one, and returns an outcome. */
  @Nullable Object to(Carrier carrier, @Nullable Object value);

  static <T extends @Nullable Object> Reaction of(SuspendFunction<T, ?, ?> then) {
    requireNonNull(then, NULL);
    return (carrier, value) -> SuspendFunction_Steps.apply(carrier, then, carrier.<T>value(value));
  }

  static <T extends @Nullable Object> Reaction of(SuspendConsumer<T, ?> then) {
    requireNonNull(then, NULL);
    return (carrier, value) -> SuspendConsumer_Steps.accept(carrier, then, carrier.<T>value(value));
  }

  static Reaction of(SuspendSupplier<?, ?> then) {
    requireNonNull(then, NULL);
    return (carrier, value) -> SuspendSupplier_Steps.get(carrier, then);
  }

  static Reaction of(SuspendRunnable<?> then) {
    requireNonNull(then, NULL);
    return (carrier, value) -> SuspendRunnable_Steps.run(carrier, then);
  }
}
