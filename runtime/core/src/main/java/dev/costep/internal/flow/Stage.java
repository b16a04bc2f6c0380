package dev.costep.internal.flow;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import org.jspecify.annotations.Nullable;

/** One link of a {@link Sink}. */
abstract class Stage {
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

  /** Another stage of this very class. */
  abstract Stage another(Kind kind, Object function, @Nullable Stage next);
}
