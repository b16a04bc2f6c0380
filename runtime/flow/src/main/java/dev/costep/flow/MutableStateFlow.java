package dev.costep.flow;

import dev.costep.internal.flow.Sink;
import java.util.function.UnaryOperator;

/** A {@link StateFlow} that any thread can set. Values are compared with {@code equals}. */
public final class MutableStateFlow<T> extends StateFlow<T> {
  /** Starts with {@code initial}. */
  public MutableStateFlow(T initial) {
    super(new State<>(initial));
  }

  /** Replaces the value, unless it is equal to {@code value}. Never waits. */
  public void set(T value) {
    state.set(value);
  }

  /** Replaces the value if it is equal to {@code expected}, and tells whether it was. */
  public boolean compareAndSet(T expected, T value) {
    return state.compareAndSet(Sink.value(expected), value);
  }

  /** Changes the value atomically, and returns the new one. {@code change} may run again. */
  public T update(UnaryOperator<T> change) {
    Arguments.given(change, "function");
    while (true) {
      T before = get();
      T after = change.apply(before);
      if (state.compareAndSet(before, after)) {
        return after;
      }
    }
  }

  /** How many collectors there are. */
  public StateFlow<Integer> subscriptionCount() {
    return new StateFlow<>(state.audience.count());
  }

  /** A view that cannot be set. */
  public StateFlow<T> asStateFlow() {
    return new StateFlow<>(state);
  }
}
