package dev.costep.flow;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.ContinuationTask;
import dev.costep.Deferred;
import dev.costep.Dispatchers;
import dev.costep.FixedDispatcher;
import dev.costep.Scope;
import dev.costep.Suspend;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The hand-overs between coroutines, with real threads on both sides. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PoolTest {
  static final int COUNT = 5_000;
  static final List<Integer> ALL = IntStream.range(0, COUNT).boxed().toList();

  static void onPool(ContinuationTask<?> task) {
    try (FixedDispatcher pool = new FixedDispatcher(4)) {
      Scope.create(pool).async(task).toFuture().join();
    }
  }

  @Test
  void coldOperatorsLoseNothing() {
    onPool(PoolTestTasks.checkColdOperators());
  }

  @Suspend
  static void checkColdOperators() {
    Flow<Integer> numbers = Flow.range(0, COUNT).flowOn(Dispatchers.cpu()).buffer(3);
    assertThat(numbers.toList()).isEqualTo(ALL);
    assertThat(numbers.mapConcurrent(8, n -> n).toList()).isEqualTo(ALL);
    assertThat(numbers.zip(numbers, Math::min).toList()).isEqualTo(ALL);
    assertThat(numbers.debounce(n -> Duration.ZERO).toList()).isEqualTo(ALL);
    assertThat(numbers.timeout(Duration.ofHours(1)).toList()).isEqualTo(ALL);
    assertThat(Flow.fromPublisher(numbers.asPublisher(Dispatchers.io()), 5).toList())
        .isEqualTo(ALL);
    assertThat(numbers.flatMapMerge(Flow::of).toList().stream().sorted().toList()).isEqualTo(ALL);
    assertThat(Flow.merge(numbers, numbers).count()).isEqualTo(2 * COUNT);
    assertThat(numbers.combine(numbers, Integer::sum).last()).isEqualTo(2 * COUNT - 2);
    assertThat(numbers.conflate().last()).isEqualTo(COUNT - 1);
    assertThat(numbers.debounce(Duration.ofNanos(500)).last()).isEqualTo(COUNT - 1);
    assertThat(numbers.sample(Duration.ofNanos(500)).toList()).isInStrictOrder();
    assertThat(
            numbers
                .mapLatest(n -> {
                  yieldNow();
                  return n;
                })
                .last())
        .isEqualTo(COUNT - 1);
    for (int round = 0; round < 200; round++) {
      assertThat(numbers.zip(Flow.range(0, 3).flowOn(Dispatchers.io()), Math::min).count())
          .isEqualTo(3);
    }
  }

  @Test
  void everyCollectorOfASharedFlowGetsEveryValueInOneOrder() {
    onPool(PoolTestTasks.checkSharedFlow(0));
    onPool(PoolTestTasks.checkSharedFlow(3));
  }

  @Suspend
  static void checkSharedFlow(int capacity) {
    var events = new MutableSharedFlow<Integer>(0, capacity);
    Deferred<List<Integer>> one = async(() -> events.take(COUNT).toList());
    Deferred<List<Integer>> other = async(Dispatchers.cpu(), () -> events.take(COUNT).toList());
    events.subscriptionCount().first(count -> count == 2);
    launch(() -> Flow.range(0, COUNT / 2).collect(events::emit));
    launch(Dispatchers.io(), () -> Flow.range(COUNT / 2, COUNT).collect(events::emit));
    assertThat(one.await().stream().sorted().toList()).isEqualTo(ALL);
    assertThat(other.await()).isEqualTo(one.await());
  }

  @Test
  void aStateFlowMissesNoUpdateAndNoWakeUp() {
    onPool(PoolTestTasks.checkStateFlow());
  }

  @Suspend
  static void checkStateFlow() {
    var state = new MutableStateFlow<>(0);
    for (int writer = 0; writer < 2; writer++) {
      launch(
          Dispatchers.cpu(), () -> Flow.range(0, COUNT).collect(n -> state.update(sum -> sum + 1)));
    }
    assertThat(state.takeWhile(sum -> sum < 2 * COUNT).toList()).isInStrictOrder();
    assertThat(state.get()).isEqualTo(2 * COUNT);
  }
}
