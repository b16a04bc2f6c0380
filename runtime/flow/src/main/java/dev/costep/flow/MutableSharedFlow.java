package dev.costep.flow;

import dev.costep.Suspend;

/** A {@link SharedFlow} that any thread or coroutine can emit into. */
public final class MutableSharedFlow<T> extends SharedFlow<T> {
  final Broadcast<T> broadcast;

  /** With no buffer: {@link #emit} waits until every present collector has taken the value. */
  public MutableSharedFlow() {
    this(0);
  }

  /** New collectors first get the last {@code replay} values. */
  public MutableSharedFlow(int replay) {
    this(replay, 0);
  }

  /** The slowest collector may be {@code replay + extraCapacity} values behind. */
  public MutableSharedFlow(int replay, int extraCapacity) {
    this(replay, extraCapacity, Overflow.SUSPEND);
  }

  /** The same, with a choice of what happens when it would fall further behind. */
  public MutableSharedFlow(int replay, int extraCapacity, Overflow overflow) {
    this(new Broadcast<>(replay, extraCapacity, overflow));
  }

  private MutableSharedFlow(Broadcast<T> broadcast) {
    super(broadcast);
    this.broadcast = broadcast;
  }

  /**
   * Hands {@code value} to the present collectors, waiting for room if one is too far behind. It
   * throws only if none of them will get the value.
   */
  @Suspend
  public void emit(T value) {
    broadcast.emit(value);
  }

  /** Emits without waiting. False if {@link #emit} would have waited. */
  public boolean tryEmit(T value) {
    return broadcast.tryEmit(value);
  }

  /** Forgets the values kept for new collectors. Present ones still get theirs. */
  public void resetReplayCache() {
    broadcast.resetReplayCache();
  }

  /** How many collectors there are. */
  public StateFlow<Integer> subscriptionCount() {
    return new StateFlow<>(broadcast.audience.count());
  }

  /** A view that cannot emit. */
  public SharedFlow<T> asSharedFlow() {
    return new SharedFlow<>(broadcast);
  }
}
