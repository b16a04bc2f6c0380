package dev.costep.flow;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.nonCancellable;

import dev.costep.Suspend;
import java.util.List;
import org.junit.jupiter.api.Test;

class CombiningTest extends FlowTestBase {
  @Test
  @Suspend
  void zipEndsWithTheShorterFlow() {
    assertTimeline(
        script("a 10 b 10 c").zip(script("5 x y 99 z"), String::concat),
        "ax@5 by@15 cz@114 end@114");
    assertTimeline(script("a 999 b").zip(script("x 5"), String::concat), "ax@0 end@5");
    assertTimeline(script("a 5").zip(script("x 999 y"), String::concat), "ax@0 end@5");
  }

  @Test
  @Suspend
  void zipLetsTheCollectorFinishItsValue() {
    assertTimeline(script("a b").zip(script("x"), String::concat), 50, "ax@0 end@50");
  }

  @Test
  @Suspend
  void combineFollowsTheNewestValues() {
    assertTimeline(
        script("a 10 b 10 c").combine(script("15 x 10 y"), String::concat),
        "bx@15 cx@20 cy@25 end@25");
    assertTimeline(script("a b").combine(script("x y z"), String::concat), "ax@0 by@0 bz@0 end@0");
    assertTimeline(script("a").combine(script("5"), String::concat), "end@5");
    assertTimeline(
        Flow.combine(List.of(script("a"), script("1 b"), script("c 2 d"))),
        "[a, b, c]@1 [a, b, d]@2 end@2");
    assertTimeline(Flow.combine(List.of()), "end@0");
  }

  @Test
  @Suspend
  void mergeInterleavesAndFailsFast() {
    assertTimeline(Flow.merge(script("a 10 c"), script("5 b 10 d")), "a@0 b@5 c@10 d@15 end@15");
    assertTimeline(Flow.merge(script("a 99 c"), script("5 b !")), "a@0 b@5 !@5");
  }

  @Test
  @Suspend
  void flattens() {
    Flow<String> scripts = Flow.of("a 30 b", "c 10 d", "e 5 f");
    assertTimeline(scripts.flatMapConcat(this::script), "a@0 b@30 c@30 d@40 e@40 f@45 end@45");
    assertTimeline(scripts.flatMapMerge(this::script), "a@0 c@0 e@0 f@5 d@10 b@30 end@30");
    assertTimeline(scripts.flatMapMerge(2, this::script), "a@0 c@0 d@10 e@10 f@15 b@30 end@30");
    assertTimeline(scripts.flatMapLatest(this::script), "a@0 c@0 e@0 f@5 end@5");
  }

  @Test
  @Suspend
  void aNewValueCancelsTheCallBefore() {
    Flow<String> typed = script("a 5 b 20 c");
    assertTimeline(
        typed.mapLatest(value -> {
          delay(10);
          return value;
        }),
        "b@15 c@35 end@35");
    assertTimeline(
        typed.transformLatest((value, out) -> {
          out.emit(value);
          delay(10);
          out.emit(value + value);
        }),
        "a@0 b@5 bb@15 c@25 cc@35 end@35");
  }

  @Test
  @Suspend
  void collectLatestWaitsForTheCleanUpOfTheCallBefore() {
    script("a b")
        .collectLatest(value -> {
          try {
            note(value);
            delay(10);
            note("whole");
          } finally {
            nonCancellable(() -> delay(3));
          }
        });
    assertLog("a@0 b@3 whole@13");
    assertThat(
            failureOf(() ->
                script("a 99")
                    .collectLatest(value -> {
                      throw boom;
                    })))
        .isSameInstanceAs(boom);
  }

  @Test
  @Suspend
  void mapConcurrentKeepsOrderAndItsLimit() {
    Flow<Integer> flow =
        Flow.of(30, 10, 20, 5)
            .mapConcurrent(
                3,
                n -> {
                  note(n);
                  launch(() -> delay(n));
                  return n;
                });
    assertTimeline(flow, "30@30 10@30 20@30 5@35 end@35");
    assertLog("30@0 10@0 20@0 5@30");
  }

  @Test
  @Suspend
  void mapConcurrentFailsFast() {
    Flow<Integer> flow =
        Flow.of(1, 99, 5)
            .mapConcurrent(
                3,
                n -> {
                  delay(n);
                  if (n == 5) {
                    throw boom;
                  }
                  return n;
                });
    assertTimeline(flow, "1@1 !@5");
  }
}
