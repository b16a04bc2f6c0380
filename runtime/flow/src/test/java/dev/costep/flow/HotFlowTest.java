package dev.costep.flow;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.currentScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.launchBackground;
import static dev.costep.Coroutines.now;
import static dev.costep.Coroutines.tryWithin;

import dev.costep.Suspend;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HotFlowTest extends FlowTestBase {
  @Suspend
  void listen(Flow<?> flow, String name, long millis) {
    flow.collect(value -> {
      note(name + value);
      delay(millis);
    });
  }

  @Test
  @Suspend
  void aStateFlowSkipsEqualAndOverwrittenValues() {
    var state = new MutableStateFlow<>(0);
    launchBackground(() -> listen(state, "quick", 0));
    launchBackground(() -> listen(state.asStateFlow(), "slow", 10));
    for (int next : new int[] {1, 1, 2}) {
      delay(1);
      state.set(next);
    }
    delay(8);
    state.set(3);
    state.set(2);
    delay(99);
    assertLog("quick0@0 slow0@0 quick1@1 quick2@3 slow2@10");
    assertThat(state.subscriptionCount().get()).isEqualTo(2);
  }

  @Test
  void aStateChangesAtomicallyByEquality() {
    var state = new MutableStateFlow<>(List.of(1));
    assertThat(state.compareAndSet(List.of(9), List.of(2))).isFalse();
    assertThat(state.compareAndSet(new ArrayList<>(List.of(1)), List.of(2))).isTrue();
    assertThat(state.update(before -> List.of(before.get(0) + 1))).containsExactly(3);
    assertThat(state.replayCache()).containsExactly(List.of(3));
  }

  @Test
  @Suspend
  void withNoBufferEmitWaitsForEveryCollector() {
    var events = new MutableSharedFlow<Integer>();
    events.emit(0);
    launchBackground(() -> listen(events, "quick", 0));
    launchBackground(() -> listen(events.asSharedFlow(), "slow", 10));
    events.subscriptionCount().first(count -> count == 2);
    assertThat(events.tryEmit(9)).isFalse();
    events.emit(1);
    events.emit(2);
    note("sent");
    assertLog("quick1@0 slow1@0 quick2@0 slow2@10 sent@10");
  }

  @Test
  @Suspend
  void newCollectorsGetTheReplay() {
    var events = new MutableSharedFlow<Integer>(2);
    IntStream.range(0, 5).forEach(events::tryEmit);
    assertThat(events.take(2).toList()).containsExactly(3, 4).inOrder();
    assertThat(events.onSubscription(out -> events.resetReplayCache()).first()).isEqualTo(3);
    assertThat(events.replayCache()).isEmpty();
    assertThat(events.onSubscription(out -> events.emit(7)).first()).isEqualTo(7);
  }

  @Suspend
  void assertSlowCollectorGets(Overflow overflow, String expected) {
    var events = new MutableSharedFlow<Integer>(0, 2, overflow);
    launchBackground(() ->
        events.collect(n -> {
          log.add("" + n);
          delay(10);
        }));
    for (int n = 1; n <= 6; n++) {
      delay(1);
      events.emit(n);
    }
    delay(99);
    assertLog(expected);
  }

  @Test
  @Suspend
  void overflowPolicies() {
    assertSlowCollectorGets(Overflow.SUSPEND, "1 2 3 4 5 6");
    assertSlowCollectorGets(Overflow.DROP_OLDEST, "1 5 6");
    assertSlowCollectorGets(Overflow.DROP_LATEST, "1 2 3");
  }

  @Test
  @Suspend
  void anEmitThatThrowsDeliversNothing() {
    for (int extra = 0; extra <= 1; extra++) {
      var events = new MutableSharedFlow<Integer>(0, extra);
      List<Integer> sent = new ArrayList<>();
      List<Integer> got = new ArrayList<>();
      launchBackground(() ->
          events.collect(n -> {
            got.add(n);
            delay(10);
          }));
      delay(1);
      for (int n = 0; n < 6; n++) {
        int value = n;
        launch(() ->
            tryWithin(
                ms(value == 5 ? 99 : 5),
                () -> {
                  events.emit(value);
                  sent.add(value);
                }));
      }
      delay(200);
      assertThat(got).containsExactlyElementsIn(sent);
      assertThat(got).contains(5);
      assertThat(got).doesNotContain(4);
    }
  }

  @Test
  @Suspend
  void aCollectorThatLeavesFreesTheEmitters() {
    var events = new MutableSharedFlow<Integer>();
    launch(() -> tryWithin(ms(20), () -> events.collect(n -> awaitCancellation())));
    delay(1);
    for (int n = 0; n < 3; n++) {
      launch(() -> {
        events.emit(1);
        note("sent");
      });
    }
    delay(99);
    assertLog("sent@1 sent@20 sent@20");
    assertThat(events.subscriptionCount().get()).isEqualTo(0);
  }

  @Test
  @Suspend
  void eagerAndLazySharing() {
    Flow<String> source = script("a 10 b").onStart(out -> note("start"));
    StateFlow<String> eager = source.stateIn(currentScope(), Sharing.eagerly(), "none");
    SharedFlow<String> lazy = source.shareIn(currentScope(), Sharing.lazily(), 1);
    assertThat(eager.get()).isEqualTo("none");
    delay(50);
    assertThat(eager.get()).isEqualTo("b");
    assertThat(lazy.take(2).toList()).containsExactly("a", "b").inOrder();
    assertThat(lazy.first()).isEqualTo("b");
    assertLog("start@0 start@50");
  }

  @Test
  @Suspend
  void lazySharingStartsForACollectorThatLeavesAtOnce() {
    StateFlow<String> lazy = script("5 a").stateIn(currentScope(), Sharing.lazily(), "none");
    assertThat(lazy.first()).isEqualTo("none");
    delay(10);
    assertThat(lazy.get()).isEqualTo("a");
  }

  @Test
  @Suspend
  void sharingWhileSubscribedOutlastsAShortGap() {
    SharedFlow<String> shared =
        script("a 9999")
            .onStart(out -> note("start"))
            .onCompletion(cause -> log.add("stop@" + now().toMillis()))
            .shareIn(currentScope(), Sharing.whileSubscribed(ms(20)), 0);
    for (int gap : new int[] {5, 15, 50}) {
      delay(gap);
      tryWithin(ms(10), () -> shared.collect());
    }
    assertLog("start@5 stop@60 start@90");
  }
}
