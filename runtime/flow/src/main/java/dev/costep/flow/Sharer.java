package dev.costep.flow;

import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.SuspendRunnable;
import dev.costep.internal.flow.Sink;
import java.time.Duration;

/** Collects a cold source into a hot one, in a background job of a scope. */
final class Sharer {
  private Sharer() {}

  static <T> SharedFlow<T> share(Source<T> source, Scope scope, Sharing sharing, int replay) {
    int extra = Math.max(0, Buffered.DEFAULT_CAPACITY - Arguments.atLeast(0, replay, "replay"));
    Broadcast<T> broadcast = new Broadcast<>(replay, extra, Overflow.SUSPEND);
    scope.launchBackground(SharerTasks.intoBroadcast(source, sharing, broadcast));
    return new SharedFlow<>(broadcast);
  }

  static <T> StateFlow<T> state(Source<T> source, Scope scope, Sharing sharing, T initial) {
    State<T> state = new State<>(initial);
    scope.launchBackground(SharerTasks.intoState(source, sharing, state));
    return new StateFlow<>(state);
  }

  @Suspend
  static <T> void intoBroadcast(Source<T> source, Sharing sharing, Broadcast<T> broadcast)
      throws Exception {
    run(sharing, broadcast.audience, () -> source.run(Sink.of(value -> broadcast.emit(value))));
  }

  @Suspend
  static <T> void intoState(Source<T> source, Sharing sharing, State<T> state) throws Exception {
    run(sharing, state.audience, () -> source.run(Sink.of(state::set)));
  }

  @Suspend
  static void run(Sharing sharing, Audience audience, SuspendRunnable<?> collect) throws Exception {
    while (!sharing.eager && !audience.visited) {
      audience.firstVisit.await();
    }
    Duration stopAfter = sharing.stopAfter;
    if (stopAfter == null) {
      collect.run();
      return;
    }
    new Flow<>(audience.count())
        .map(count -> count > 0)
        .distinctUntilChanged()
        .debounce(any -> any ? Duration.ZERO : stopAfter)
        .distinctUntilChanged()
        .collectLatest(any -> {
          if (any) {
            collect.run();
          }
        });
  }
}
