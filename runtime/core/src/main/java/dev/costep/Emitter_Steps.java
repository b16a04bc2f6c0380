package dev.costep;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Emitter}.
 *
 * @hidden
 */
public final class Emitter_Steps {
  private static final Overrides OVERRIDES = Overrides.of(Emitter.class, "emit", Object.class);

  private Emitter_Steps() {}

  /** Takes a generator's or a flow's values. */
  public abstract static class Target<T extends @Nullable Object> {
    protected Target() {}

    public abstract @Nullable Object emit(Carrier carrier, T value);

    @SuppressWarnings("unchecked") // javac has checked that the box is a T.
    public @Nullable Object emitInt(Carrier carrier, int value) {
      return emit(carrier, (T) Integer.valueOf(value));
    }

    @SuppressWarnings("unchecked") // javac has checked that the box is a T.
    public @Nullable Object emitLong(Carrier carrier, long value) {
      return emit(carrier, (T) Long.valueOf(value));
    }

    @SuppressWarnings("unchecked") // javac has checked that the box is a T.
    public @Nullable Object emitDouble(Carrier carrier, double value) {
      return emit(carrier, (T) Double.valueOf(value));
    }
  }

  /** In place of an entry: a call site of its own lets the JIT inline the one emitter it sees. */
  @SuppressWarnings("unchecked") // The runtime's emitters have the same T in both types.
  public static <T extends @Nullable Object> Target<T> target(Emitter<T> self) {
    return self instanceof Target<?> own ? (Target<T>) own : new Foreign<>(self);
  }

  private static final class Foreign<T extends @Nullable Object> extends Target<T> {
    private final Emitter<T> self;

    Foreign(Emitter<T> self) {
      this.self = self;
    }

    @Override
    public @Nullable Object emit(Carrier carrier, T value) {
      Invoker machine = OVERRIDES.find(self);
      if (machine != null) {
        return machine.invoke(carrier, self, value);
      }
      self.emit(value);
      return null;
    }
  }
}
