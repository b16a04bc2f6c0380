package dev.costep.flow;

import java.util.List;

/**
 * A hot flow: all its collectors get the same values, whenever those are emitted. Collecting one
 * never ends by itself.
 */
public sealed class SharedFlow<T> extends Flow<T> permits MutableSharedFlow, StateFlow {
  private final Hot<T> hot;

  SharedFlow(Hot<T> hot) {
    super(hot);
    this.hot = hot;
  }

  /** The values that a new collector would get first, oldest first. */
  public final List<T> replayCache() {
    return hot.replayCache();
  }

  /** Runs {@code action} in each collector once it has subscribed, so that it misses no value. */
  public final Flow<T> onSubscription(Producer<T> action) {
    return new Flow<>(new Hot.OnSubscription<>(hot, Arguments.given(action, "action")));
  }
}
