package dev.costep.flow;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.now;
import static dev.costep.Coroutines.tryWithin;
import static dev.costep.Coroutines.withContext;
import static dev.costep.Coroutines.withTimeout;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.Context;
import dev.costep.Dispatchers;
import dev.costep.Emitter;
import dev.costep.Suspend;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What holds for every operator. */
class RulesTest extends FlowTestBase {
  /** Each passes on the value of a flow that emits one and then waits. */
  static List<Function<Flow<String>, Flow<?>>> operators() {
    return List.of(
        flow -> flow,
        flow -> flow.map(value -> value).filter(value -> true).onEach(value -> {}),
        flow -> flow.take(5).drop(0).takeWhile(value -> true).dropWhile(value -> false),
        flow -> flow.distinctUntilChanged().runningReduce(String::concat).chunked(1),
        flow -> flow.onStart(out -> {}).onEmpty(out -> {}).onCompletion(cause -> {}),
        flow -> flow.buffer(0),
        flow -> flow.buffer(4),
        flow -> flow.conflate(),
        flow -> flow.flowOn(Context.named("upstream")),
        flow -> flow.debounce(ms(1)),
        flow -> flow.sample(ms(1)),
        flow -> flow.timeout(ms(10_000)),
        flow -> flow.zip(Flow.range(0, 9), (left, right) -> left),
        flow -> Flow.range(0, 9).zip(flow, (left, right) -> right),
        flow -> flow.combine(Flow.of(1), (left, right) -> left),
        flow -> Flow.combine(List.of(flow)),
        flow -> Flow.merge(flow, Flow.empty()),
        flow -> flow.flatMapConcat(Flow::of),
        flow -> flow.flatMapMerge(Flow::of),
        flow -> Flow.of(1).flatMapMerge(n -> flow),
        flow -> flow.flatMapLatest(Flow::of),
        flow -> Flow.of(1).flatMapLatest(n -> flow),
        flow -> flow.mapLatest(value -> value),
        flow -> flow.mapConcurrent(2, value -> value));
  }

  @Test
  @Suspend
  void anUpstreamFailureArrivesAsItIsAfterTheValueBeforeIt() {
    for (var operator : operators()) {
      Flow<?> flow = operator.apply(script("a 10 !"));
      Throwable failure =
          failureOf(() ->
              flow.collect(value -> {
                delay(50);
                log.add("whole");
              }));
      assertThat(failure).isSameInstanceAs(boom);
      assertThat(failure.getSuppressed()).isEmpty();
      assertLog("whole");
    }
  }

  @Test
  @Suspend
  void noOperatorCatchesTheCollectorsFailure() {
    for (var operator : operators()) {
      Flow<String> source = script("a 100").onCompletion(cause -> log.add("stopped"));
      Flow<?> flow = operator.apply(source.retry(3).catching((failure, out) -> log.add("caught")));
      Flow<?> guarded = flow.retry(3).catching((failure, out) -> log.add("caught"));
      assertThat(
              failureOf(() ->
                  guarded.collect(value -> {
                    throw boom;
                  })))
          .isSameInstanceAs(boom);
      assertLog("stopped");
    }
  }

  @Test
  @Suspend
  void stoppingEarlyEndsUpstreamAtOnce() {
    for (var operator : operators()) {
      Duration start = now();
      operator.apply(script("a 100").onCompletion(cause -> log.add("stopped"))).first();
      assertLog("stopped");
      assertThat(now().minus(start)).isAtMost(ms(1));
    }
  }

  @Test
  @Suspend
  void cancellationEndsUpstreamAndIsNotCaught() {
    for (var operator : operators()) {
      Flow<?> flow = operator.apply(script("a 100").onCompletion(cause -> log.add("stopped")));
      assertThat(
              tryWithin(ms(10), () -> flow.catching((failure, out) -> log.add("caught")).collect()))
          .isFalse();
      assertLog("stopped");
    }
  }

  @Test
  @Suspend
  void aResourceThatFailsToCloseAsUpstreamStopsIsNotLost() {
    Flow<String> source =
        Flow.create(out -> {
          try (AutoCloseable unused =
              () -> {
                throw boom;
              }) {
            out.emit("a");
            delay(100);
          }
        });
    for (var operator : operators()) {
      List<Throwable> seen = new ArrayList<>();
      Throwable thrown =
          failureOf(() ->
              withContext(
                  Context.onFailure(seen::add),
                  () -> {
                    operator.apply(source).first();
                  }));
      if (thrown != null) {
        seen.add(thrown);
      }
      assertThat(seen).containsExactly(boom);
    }
  }

  @Test
  @Suspend
  void aSourceThatCancelsItselfNeverLooksComplete() {
    Flow<String> source =
        Flow.create(out -> {
          throw new CancellationException();
        });
    for (var operator : operators()) {
      assertThat(failureOf(() -> operator.apply(source).collect())).isNotNull();
    }
  }

  @Test
  @Suspend
  void aLoopThatNeverWaitsSeesCancellation() {
    Iterable<Integer> endless = () -> IntStream.generate(() -> 1).iterator();
    List<Flow<Integer>> sources =
        List.of(
            Flow.range(0, Integer.MAX_VALUE),
            Flow.fromIterable(endless),
            Flow.create(out -> {
              while (true) {
                out.emit(1);
              }
            }),
            Flow.range(0, Integer.MAX_VALUE).conflate(),
            Flow.range(0, Integer.MAX_VALUE).buffer(Flow.UNLIMITED));
    for (Flow<Integer> source : sources) {
      launch(() ->
              source.collect(n -> {
                log.add("one");
                currentJob().cancel();
              }))
          .join();
      assertLog("one");
    }
  }

  @Test
  @Suspend
  void emittingFromElsewhereIsRefused() {
    Flow<Integer> fromChild = Flow.create(out -> launch(() -> out.emit(1)));
    assertThat(failureOf(() -> fromChild.collect(n -> note(n))))
        .hasMessageThat()
        .contains("another coroutine");

    Flow<Integer> moved = Flow.create(out -> withContext(Dispatchers.cpu(), () -> out.emit(1)));
    assertThat(failureOf(() -> moved.collect(n -> note(n)))).hasMessageThat().contains("flowOn");

    Flow<Integer> transformed = Flow.of(1).transform((n, out) -> launch(() -> out.emit(n)));
    assertThat(failureOf(() -> transformed.collect()))
        .hasMessageThat()
        .contains("another coroutine");

    List<Emitter<Integer>> leaked = new ArrayList<>();
    Flow.<Integer>create(leaked::add).collect(n -> note(n));
    assertThat(failureOf(() -> leaked.get(0).emit(1))).hasMessageThat().contains("had ended");
    assertLog("");
  }

  @Test
  @Suspend
  void emittingInANestedScopeIsFine() {
    Flow<String> flow =
        Flow.create(out -> {
          coroutineScope(() -> {
            launch(() -> delay(1));
            out.emit("a");
          });
          withTimeout(ms(50), () -> out.emit("b"));
          tryWithin(ms(3), () -> out.emit("c"));
          withContext(Context.named("same place"), () -> out.emit("d"));
        });
    assertTimeline(flow, 10, "a@0 b@10 c@20 d@23 end@33");
    assertTimeline(flow.timeout(ms(5)), 10, "a@0 b@10 c@20 d@23 end@33");
  }

  @Test
  @Suspend
  @SuppressWarnings("swallowed-cancellation")
  void aProducerCannotHideTheCollectorsFailure() {
    Flow<Integer> silent =
        Flow.create(out -> {
          try {
            out.emit(1);
          } catch (RuntimeException e) {
            log.add("hid");
          }
        });
    assertThat(
            failureOf(() ->
                silent.collect(n -> {
                  throw boom;
                })))
        .isSameInstanceAs(boom);

    Flow<Integer> stubborn =
        Flow.create(out -> {
          try {
            out.emit(1);
          } catch (RuntimeException e) {
            out.emit(2);
          }
        });
    Throwable refusal =
        failureOf(() ->
            stubborn.collect(n -> {
              log.add("got" + n);
              throw boom;
            }));
    assertThat(refusal).isInstanceOf(IllegalStateException.class);
    assertThat(refusal).hasCauseThat().isSameInstanceAs(boom);
    assertThat(stubborn.take(1).toList()).containsExactly(1);
    assertLog("hid got1");
  }

  @Test
  @Suspend
  void failuresAtBothEndsAreBothKept() {
    IOException collectors = new IOException();
    Throwable thrown =
        failureOf(() ->
            script("a 5 !")
                .buffer()
                .collect(value -> {
                  delay(10);
                  throw collectors;
                }));
    assertThat(thrown).isSameInstanceAs(collectors);
    assertThat(thrown.getSuppressed()).asList().containsExactly(boom);

    Error cleanUp = new Error();
    thrown =
        failureOf(() ->
            script("!")
                .onCompletion(cause -> {
                  throw cleanUp;
                })
                .collect());
    assertThat(thrown).isSameInstanceAs(cleanUp);
    assertThat(thrown.getSuppressed()).asList().containsExactly(boom);
  }

  @Test
  @Suspend
  void nullValuesAreRefused() {
    List<Flow<?>> flows =
        List.of(
            Flow.create(out -> out.emit(null)),
            Flow.fromIterable(Arrays.asList((String) null)),
            Flow.of(1).map(n -> null),
            Flow.of(1)
                .map(n -> {
                  delay(1);
                  return null;
                }),
            Flow.of(1).mapLatest(n -> null),
            Flow.of(1).mapConcurrent(2, n -> null),
            Flow.of(1).scan(0, (sum, n) -> null),
            Flow.of(1).zip(Flow.of(1), (left, right) -> null),
            Flow.of(1).combine(Flow.of(1), (left, right) -> null));
    for (Flow<?> flow : flows) {
      assertThat(failureOf(() -> flow.collect())).hasMessageThat().contains("holds no nulls");
    }
  }

  @Test
  void badArgumentsAreRefusedWhereTheyAreGiven() {
    Flow<Integer> flow = Flow.of(1);
    List<Runnable> outOfRange =
        List.of(
            () -> flow.take(0),
            () -> flow.drop(-1),
            () -> flow.chunked(0),
            () -> flow.buffer(-1),
            () -> flow.retry(-1),
            () -> flow.debounce(ms(-1)),
            () -> flow.sample(ms(0)),
            () -> flow.timeout(ms(0)),
            () -> flow.flatMapMerge(0, Flow::of),
            () -> flow.mapConcurrent(0, n -> n),
            () -> Flow.fromPublisher(subscriber -> {}, 0),
            () -> new MutableSharedFlow<>(-1),
            () -> new MutableSharedFlow<>(0, 0, Overflow.DROP_OLDEST));
    outOfRange.forEach(call -> assertThrows(IllegalArgumentException.class, call::run));
    List<Runnable> nulls =
        List.of(
            () -> Flow.of(1, null),
            () -> Flow.merge(flow, null),
            () -> flow.map(null),
            () -> flow.flowOn(null),
            () -> new MutableStateFlow<>(null),
            () -> new MutableSharedFlow<>().tryEmit(null));
    for (Runnable call : nulls) {
      assertThat(assertThrows(NullPointerException.class, call::run))
          .hasMessageThat()
          .contains("is null");
    }
  }
}
