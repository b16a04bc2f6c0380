package dev.costep.internal.flow;

import dev.costep.SuspendConsumer;
import dev.costep.SuspendFunction;
import dev.costep.SuspendPredicate;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link Stage}. {@link Site} loads copies of this class, so every call
 * whose receiver the JIT should learn stands in it directly, and it has no nested class or lambda.
 */
final class StageTemplate extends Stage {
  /** A prototype, only to be asked for {@link #another}. */
  StageTemplate() {}

  StageTemplate(Kind kind, Object function, @Nullable Stage next) {
    super(kind, function, next);
  }

  @Override
  @SuppressWarnings("unchecked") // The operator has checked the types. Any failure passes as it is.
  @Nullable Object apply(Carrier carrier, Object value) {
    if (next == null) {
      if (machine != null) {
        return machine.invoke(carrier, function, value);
      }
      ((SuspendConsumer<Object, RuntimeException>) function).accept(value);
      return null;
    }
    Object result = value;
    if (kind == Kind.FILTER) {
      if (!((SuspendPredicate<Object, RuntimeException>) function).test(value)) {
        return null;
      }
    } else if (kind == Kind.PEEK) {
      ((SuspendConsumer<Object, RuntimeException>) function).accept(value);
    } else {
      result = ((SuspendFunction<Object, ?, RuntimeException>) function).apply(value);
      if (result == null) {
        return kind == Kind.MAP ? Sink.mapped(null) : null;
      }
    }
    return next.apply(carrier, result);
  }

  @Override
  @Nullable Object applyNumber(Carrier carrier, int type, long bits) {
    if (type == INT) {
      return apply(carrier, (int) bits);
    }
    return type == LONG ? apply(carrier, bits) : apply(carrier, Double.longBitsToDouble(bits));
  }

  @Override
  Stage another(Kind kind, Object function, @Nullable Stage next) {
    return new StageTemplate(kind, function, next);
  }
}
