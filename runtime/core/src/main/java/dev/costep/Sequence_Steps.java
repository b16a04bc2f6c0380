package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Sequence}.
 *
 * @hidden
 */
public final class Sequence_Steps {
  private Sequence_Steps() {}

  @SuppressWarnings("unchecked") // An emitter only consumes.
  public static <T extends @Nullable Object> @Nullable Object emitTo(
      Carrier carrier, Sequence<T> self, Emitter<? super T> out) {
    return carrier.callTask(
        self.body.apply((Emitter<T>) requireNonNull(out, "The emitter is null")));
  }
}
