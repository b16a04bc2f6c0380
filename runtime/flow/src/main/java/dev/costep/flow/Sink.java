package dev.costep.flow;

import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.internal.flow.Fusion;
import org.jspecify.annotations.Nullable;

/** Everything downstream of a source: fused plain stages, and then code that may suspend. */
final class Sink<T> {
  final @Nullable Fusion fused;

  /** Null if the fused stages consume every value. */
  final @Nullable SuspendConsumer<Object, ?> rest;

  private Sink(@Nullable Fusion fused, @Nullable SuspendConsumer<Object, ?> rest) {
    this.fused = fused;
    this.rest = rest;
  }

  @SuppressWarnings("unchecked") // Only values of type T reach it.
  static <T> Sink<T> of(SuspendConsumer<? super T, ?> action) {
    return Fusion.Kind.CONSUME.accepts(action)
        ? new Sink<>(new Fusion(Fusion.Kind.CONSUME, action, null), null)
        : new Sink<>(null, (SuspendConsumer<Object, ?>) action);
  }

  /** This sink behind a stage whose function {@code kind} accepts. */
  <S> Sink<S> behind(Fusion.Kind kind, Object function) {
    return new Sink<>(new Fusion(kind, function, fused), rest);
  }

  @Suspend
  void emit(T value) throws Exception {
    Object left = fused == null ? value : fused.apply(value);
    if (left != null && rest != null) {
      rest.accept(left);
    }
  }
}
