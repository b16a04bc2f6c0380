package dev.costep.flow;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.currentScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;

import dev.costep.Sequence;
import dev.costep.Suspend;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class OperatorTest extends FlowTestBase {
  @Test
  @Suspend
  void aFlowRunsAfreshForEachCollectorAndNotBefore() {
    Flow<Integer> flow =
        Flow.create(out -> {
          note("run");
          delay(5);
          out.emit(log.size());
        });
    assertLog("");
    assertThat(flow.toList()).containsExactly(1);
    assertThat(flow.toList()).containsExactly(2);
    assertLog("run@0 run@5");
  }

  @Test
  @Suspend
  void aProducerIsAScope() {
    assertTimeline(
        Flow.create(out -> {
          launch(() -> delay(30));
          out.emit("a");
        }),
        "a@0 end@30");
  }

  @Test
  @Suspend
  void plainAndSuspendingStagesMixInOrder() {
    Flow.range(0, 6)
        .filter(n -> n != 1)
        .map(n -> n * 10)
        .onEach(n -> log.add("saw" + n))
        .filter(n -> {
          delay(1);
          return n != 20;
        })
        .mapNotNull(n -> n == 30 ? null : "v" + n)
        .mapNotNull(text -> {
          delay(1);
          return text.equals("v40") ? null : text;
        })
        .map(text -> {
          delay(1);
          return text.toUpperCase(Locale.ROOT);
        })
        .onEach(text -> delay(1))
        .collect(text -> note(text));
    assertLog("saw0 V0@4 saw20 saw30 saw40 saw50 V50@12");
  }

  @Test
  @Suspend
  void fusedStagesGiveTheSameResultsOnceTheyAreHot() {
    for (int round = 0; round < 2; round++) {
      long[] sums = new long[2];
      Flow.range(0, 50_000)
          .map(n -> n * 3)
          .filter(n -> n % 2 == 0)
          .onEach(n -> sums[0]++)
          .mapNotNull(n -> n % 4 == 0 ? n : null)
          .collect(n -> sums[1] += n);
      assertThat(sums).isEqualTo(new long[] {25_000, 12L * 12_499 * 12_500 / 2});
    }
  }

  @Test
  @Suspend
  void transformEmitsAnyNumberOfValues() {
    assertTimeline(
        Flow.range(0, 3)
            .transform((n, out) -> {
              for (int i = 0; i < n; i++) {
                delay(5);
                out.emit(n);
              }
            }),
        "1@5 2@10 2@15 end@15");
  }

  @Test
  @Suspend
  void slices() {
    Flow<String> letters = script("a 10 b 10 c 10 a 10");
    assertTimeline(letters.take(2), "a@0 b@10 end@10");
    assertTimeline(letters.take(9).drop(3), "a@30 end@40");
    assertTimeline(letters.takeWhile(each -> !each.equals("c")), "a@0 b@10 end@20");
    assertTimeline(letters.dropWhile(each -> each.equals("a")), "b@10 c@20 a@30 end@40");
    assertThat(Flow.<Object>of(1, "x", 2).ofType(Integer.class).toList()).containsExactly(1, 2);
  }

  @Test
  @Suspend
  void anInnerTakeDoesNotEndAnOuterOne() {
    Flow<Integer> nested = Flow.range(0, 9).flatMapConcat(n -> Flow.range(n, 99).take(2));
    assertThat(nested.take(5).toList()).containsExactly(0, 1, 1, 2, 2).inOrder();
  }

  @Test
  @Suspend
  void accumulates() {
    Flow<Integer> numbers = Flow.of(1, 1, 2, 4, 1);
    assertThat(numbers.scan("", (text, n) -> text + n).toList())
        .containsExactly("", "1", "11", "112", "1124", "11241")
        .inOrder();
    assertThat(numbers.runningReduce(Integer::sum).toList())
        .containsExactly(1, 2, 4, 8, 9)
        .inOrder();
    assertThat(numbers.distinctUntilChanged().toList()).containsExactly(1, 2, 4, 1).inOrder();
    assertThat(numbers.distinctUntilChangedBy(n -> n % 2 == 1 ? null : "even").toList())
        .containsExactly(1, 2, 1)
        .inOrder();
    assertThat(numbers.chunked(2).toList().toString()).isEqualTo("[[1, 1], [2, 4], [1]]");
    assertThat(numbers.withIndex().last()).isEqualTo(new Indexed<>(4, 1));
    assertThat(numbers.chunked(5).count()).isEqualTo(1);
  }

  @Test
  @Suspend
  void chunkedPassesOnItsPartBeforeAFailure() {
    assertTimeline(script("a b c !").chunked(2), "[a, b]@0 [c]@0 !@0");
  }

  @Test
  @Suspend
  void terminals() {
    Flow<Integer> numbers = Flow.of(3, 1, 3, 4);
    assertThat(numbers.first()).isEqualTo(3);
    assertThat(numbers.first(n -> n > 3)).isEqualTo(4);
    assertThat(numbers.last()).isEqualTo(4);
    assertThat(numbers.count()).isEqualTo(4);
    assertThat(numbers.toSet()).containsExactly(3, 1, 4).inOrder();
    assertThat(
            numbers.fold(
                100,
                (sum, n) -> {
                  delay(1);
                  return sum + n;
                }))
        .isEqualTo(111);
    assertThat(numbers.reduce(Math::max)).isEqualTo(4);
    assertThat(numbers.any(n -> n == 1)).isTrue();
    assertThat(numbers.any(n -> n == 2)).isFalse();
    assertThat(numbers.all(n -> n > 0)).isTrue();
    assertThat(numbers.all(n -> n > 1)).isFalse();
    assertThat(Flow.of(7).single()).isEqualTo(7);
    assertThat(failureOf(() -> numbers.single())).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  @Suspend
  void terminalsOfAnEmptyFlow() {
    Flow<Integer> none = Flow.empty();
    assertThat(none.firstOrNull()).isNull();
    assertThat(none.lastOrNull()).isNull();
    assertThat(none.fold(5, Integer::sum)).isEqualTo(5);
    assertThat(failureOf(() -> none.first())).isInstanceOf(NoSuchElementException.class);
    assertThat(failureOf(() -> none.single())).isInstanceOf(NoSuchElementException.class);
    assertThat(failureOf(() -> none.reduce(Integer::sum)))
        .isInstanceOf(NoSuchElementException.class);
  }

  @Test
  @Suspend
  void stoppingEarlyClosesASequence() {
    Sequence<Integer> numbers =
        Sequence.create(out -> {
          try {
            out.emit(1);
            out.emit(2);
          } finally {
            log.add("closed");
          }
        });
    assertThat(Flow.fromIterable(numbers).first()).isEqualTo(1);
    assertLog("closed");
  }

  @Test
  @Suspend
  void startEmptyAndCompletion() {
    assertTimeline(script("5 b").onStart(out -> out.emit("a")), "a@0 b@5 end@5");
    assertTimeline(script("a 5").followedBy(script("b")), "a@0 b@5 end@5");
    assertTimeline(script("a !").followedBy(script("b")), "a@0 !@0");
    assertTimeline(Flow.create(out -> script("5 a").collect(out::emit)), "a@5 end@5");
    assertTimeline(script("5").onEmpty(out -> out.emit("none")), "none@5 end@5");
    assertTimeline(script("a").onEmpty(out -> out.emit("none")), "a@0 end@0");

    List<Throwable> causes = new ArrayList<>();
    assertTimeline(script("a").onCompletion(causes::add), "a@0 end@0");
    assertTimeline(script("a !").onCompletion(causes::add), "a@0 !@0");
    assertTimeline(script("a b").onCompletion(causes::add).take(1), "a@0 end@0");
    assertThat(causes.subList(0, 2)).containsExactly(null, boom).inOrder();
    assertThat(causes.get(2)).isInstanceOf(CancellationException.class);
  }

  @Test
  @Suspend
  void catchingHandlesFailuresOfItsType() {
    Flow<String> failing = script("a 5 !");
    assertTimeline(
        failing.catching((failure, out) -> out.emit(failure.getMessage())), "a@0 boom@5 end@5");
    assertTimeline(
        failing.catching(IOException.class, (failure, out) -> out.emit("io")), "a@0 !@5");
  }

  @Test
  @Suspend
  void retriesUpToItsLimit() {
    Flow<String> failing = script("a 5 !");
    assertTimeline(failing.retry(2), "a@0 a@5 a@10 !@15");
    assertTimeline(failing.retry(2, failure -> false), "a@0 !@5");
    assertTimeline(
        failing.retryWhen((failure, attempt) -> {
          delay(100 << attempt);
          return attempt < 2;
        }),
        "a@0 a@105 a@310 !@715");
    assertTimeline(script("a").retry(2), "a@0 end@0");
  }

  @Test
  @Suspend
  void launchInRunsAsAChild() {
    script("5 a").onEach(value -> note(value)).launchIn(currentScope()).join();
    assertLog("a@5");
  }
}
