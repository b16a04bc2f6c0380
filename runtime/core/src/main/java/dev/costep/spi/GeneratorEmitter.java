package dev.costep.spi;

import dev.costep.Emitter;
import dev.costep.Emitter_Steps;
import dev.costep.internal.Failure;
import org.jspecify.annotations.Nullable;

/** Hands values to the {@link Generator} that is their carrier. */
class GeneratorEmitter<T extends @Nullable Object> extends Emitter_Steps.Target<T>
    implements Emitter<T> {
  static final GeneratorEmitter<?> UNCHECKED = new GeneratorEmitter<>();

  /** The one that user code gets, and might pass anywhere. */
  static final class Checked<T extends @Nullable Object> extends GeneratorEmitter<T> {
    @Nullable Generator owner;

    @Override
    @Nullable Failure refusal(Carrier carrier) {
      if (carrier != owner) {
        throw new IllegalStateException(
            "A Sequence's emitter was used outside its own generator. Emit from the generator or the methods that it calls; to nest a sequence, use its emitTo(out).");
      }
      return ((Generator) carrier).cancellation();
    }
  }

  /** What an emit returns in place of suspending, if anything. */
  @Nullable Failure refusal(Carrier carrier) {
    return null;
  }

  @Override
  public final @Nullable Object emit(Carrier carrier, T value) {
    Failure refusal = refusal(carrier);
    if (refusal == null) {
      ((Generator) carrier).hold(value);
    }
    return refusal;
  }

  @Override
  public final @Nullable Object emitInt(Carrier carrier, int value) {
    return emitNumber(carrier, Generator.HOLDS_INT, value);
  }

  @Override
  public final @Nullable Object emitLong(Carrier carrier, long value) {
    return emitNumber(carrier, Generator.HOLDS_LONG, value);
  }

  @Override
  public final @Nullable Object emitDouble(Carrier carrier, double value) {
    return emitNumber(carrier, Generator.HOLDS_DOUBLE, Double.doubleToRawLongBits(value));
  }

  private @Nullable Object emitNumber(Carrier carrier, int kind, long bits) {
    Failure refusal = refusal(carrier);
    if (refusal == null) {
      ((Generator) carrier).hold(kind, bits);
    }
    return refusal;
  }

  @Override
  public final void emit(T value) {
    throw Carrier.plainCall();
  }
}
