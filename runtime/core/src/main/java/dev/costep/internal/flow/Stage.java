package dev.costep.internal.flow;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import org.jspecify.annotations.Nullable;

/** One link of a {@link Sink}. */
abstract class Stage {
  static final int OBJECT = 0;
  static final int INT = 1;
  static final int LONG = 2;
  static final int DOUBLE = 3;

  final Kind kind;
  final Object function;

  /** Null in the last stage. */
  final @Nullable Stage next;

  /** Null unless this is the last stage, and its function suspends. */
  final @Nullable Invoker machine;

  Stage() {
    kind = Kind.CONSUME;
    function = this;
    next = null;
    machine = null;
  }

  Stage(Kind kind, Object function, @Nullable Stage next) {
    this.kind = kind;
    this.function = function;
    this.next = next;
    this.machine = next == null ? kind.overrides.find(function) : null;
  }

  /** Returns an outcome. */
  abstract @Nullable Object apply(Carrier carrier, Object value);

  /** Boxes the number inside the stage, where the JIT can often drop the box. */
  abstract @Nullable Object applyNumber(Carrier carrier, int type, long bits);

  /** Another stage of this very class. */
  abstract Stage another(Kind kind, Object function, @Nullable Stage next);
}
