package dev.costep.internal.flow;

import dev.costep.SuspendConsumer;
import dev.costep.SuspendFunction;
import dev.costep.SuspendPredicate;
import dev.costep.spi.Overrides;

/** What a stage of a {@link Sink} does with its function. */
public enum Kind {
  MAP(SuspendFunction.class, "apply"),
  MAP_NOT_NULL(SuspendFunction.class, "apply"),
  FILTER(SuspendPredicate.class, "test"),
  PEEK(SuspendConsumer.class, "accept"),
  /** The last stage, which alone may suspend. */
  CONSUME(SuspendConsumer.class, "accept");

  @SuppressWarnings("ImmutableEnumChecker") // Only a cache.
  final Overrides overrides;

  Kind(Class<?> owner, String method) {
    overrides = Overrides.of(owner, method, Object.class);
  }

  /** Whether {@code function} is plain Java, and so can be a stage before the last. */
  public boolean accepts(Object function) {
    return overrides.find(function) == null;
  }
}
