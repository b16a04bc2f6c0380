package dev.costep.flow;

/**
 * A hot flow of one current value. A collector gets that value, and then each later one that is not
 * equal to the last it got. A slow collector skips to the newest.
 */
public sealed class StateFlow<T> extends SharedFlow<T> permits MutableStateFlow {
  final State<T> state;

  StateFlow(State<T> state) {
    super(state);
    this.state = state;
  }

  /** The current value. */
  public final T get() {
    return state.get();
  }
}
