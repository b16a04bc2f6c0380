package dev.costep.internal.flow;

import dev.costep.SuspendConsumer;
import dev.costep.SuspendFunction;
import dev.costep.SuspendPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link Stage}. {@link Site} loads copies of this class, so every call
 * whose receiver the JIT should learn stands in it directly, and it has no nested class or lambda.
 */
final class PlainStage extends Stage {
  PlainStage() {
    this(Fusion.Kind.CONSUME, "prototype", null);
  }

  private PlainStage(Fusion.Kind kind, Object function, @Nullable Stage next) {
    super(kind, function, next);
  }

  @Override
  @SuppressWarnings("unchecked") // The operator's signature has checked the types.
  @Nullable Object apply(Object value) throws Exception {
    Object result = value;
    if (kind == Fusion.Kind.FILTER) {
      if (!((SuspendPredicate<Object, ?>) function).test(value)) {
        return null;
      }
    } else if (kind == Fusion.Kind.MAP || kind == Fusion.Kind.MAP_NOT_NULL) {
      result = ((SuspendFunction<Object, ?, ?>) function).apply(value);
      if (result == null) {
        return kind == Fusion.Kind.MAP ? Fusion.mapped(null) : null;
      }
    } else {
      ((SuspendConsumer<Object, ?>) function).accept(value);
      if (kind == Fusion.Kind.CONSUME) {
        return null;
      }
    }
    return next == null ? result : next.apply(result);
  }

  @Override
  Stage another(Fusion.Kind kind, Object function, @Nullable Stage next) {
    return new PlainStage(kind, function, next);
  }
}
