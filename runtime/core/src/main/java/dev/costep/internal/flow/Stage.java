package dev.costep.internal.flow;

import org.jspecify.annotations.Nullable;

/** One link of a {@link Fusion}. */
abstract class Stage {
  final Fusion.Kind kind;
  final Object function;
  final @Nullable Stage next;

  Stage(Fusion.Kind kind, Object function, @Nullable Stage next) {
    this.kind = kind;
    this.function = function;
    this.next = next;
  }

  abstract @Nullable Object apply(Object value) throws Exception;

  /** Another stage of this very class. */
  abstract Stage another(Fusion.Kind kind, Object function, @Nullable Stage next);
}
