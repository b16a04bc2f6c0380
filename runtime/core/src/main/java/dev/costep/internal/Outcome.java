package dev.costep.internal;

import dev.costep.Result;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** An outcome as users see it. */
public record Outcome<T extends @Nullable Object>(@Nullable Object outcome) implements Result<T> {
  @Override
  public boolean isSuccess() {
    return !(outcome instanceof Failure);
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // Null only where T allows it.
  public T get() {
    if (outcome instanceof Failure failure) {
      throw Carrier.rethrow(failure.error);
    }
    return (T) outcome;
  }

  @Override
  public @Nullable Throwable failure() {
    return outcome instanceof Failure failure ? failure.error : null;
  }

  @Override
  public String toString() {
    return isSuccess() ? "Success(" + outcome + ")" : "Failure(" + failure() + ")";
  }
}
