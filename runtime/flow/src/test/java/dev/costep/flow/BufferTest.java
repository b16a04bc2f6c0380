package dev.costep.flow;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.currentContext;
import static dev.costep.Coroutines.currentScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.tryWithin;

import dev.costep.Context;
import dev.costep.Deferred;
import dev.costep.Dispatchers;
import dev.costep.Suspend;
import dev.costep.channel.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BufferTest extends FlowTestBase {
  @Suspend
  void assertRunsAhead(Function<Flow<Integer>, Flow<Integer>> operator, int values) {
    int[] started = new int[1];
    Flow<Integer> flow = operator.apply(Flow.range(0, 1000).onEach(n -> started[0]++));
    tryWithin(ms(1), () -> flow.collect(n -> awaitCancellation()));
    // Besides the buffer, one is with the collector and one is waiting to be sent.
    assertThat(started[0] - 2).isEqualTo(values);
  }

  @Test
  @Suspend
  void adjacentBuffersShareOneChannel() {
    assertRunsAhead(flow -> flow.buffer(0), 0);
    assertRunsAhead(flow -> flow.buffer(), 64);
    assertRunsAhead(flow -> flow.buffer(2).buffer(3), 5);
    assertRunsAhead(flow -> flow.flowOn(Context.named("a")).buffer(3), 3);
    assertRunsAhead(flow -> Flow.merge(flow).buffer(1).flowOn(Context.named("a")), 1);
  }

  @Test
  @Suspend
  void overflowPolicies() {
    Flow<String> fast = script("a 1 b 1 c 1 d 1 e");
    assertTimeline(fast.conflate(), 10, "a@0 e@10 end@20");
    assertTimeline(fast.buffer(2, Overflow.DROP_OLDEST), 10, "a@0 d@10 e@20 end@30");
    assertTimeline(fast.buffer(2, Overflow.DROP_LATEST), 10, "a@0 b@10 c@20 end@30");
  }

  @Test
  @Suspend
  void bufferedValuesComeBeforeAFailure() {
    assertTimeline(script("a b c !").buffer(), 10, "a@0 b@10 c@20 !@30");
  }

  @Test
  @Suspend
  void flowOnMovesOnlyUpstream() {
    Thread home = Thread.currentThread();
    Flow.of(1)
        .map(n -> currentContext().name() + Thread.currentThread().equals(home))
        .flowOn(Context.named("inner"))
        .flowOn(Dispatchers.cpu().plus(Context.named("outer")))
        .collect(upstream -> log.add(upstream + " " + Thread.currentThread().equals(home)));
    assertLog("innerfalse true");
  }

  @Test
  @Suspend
  void aChannelFlowTakesValuesFromChildren() {
    Flow<String> flow =
        Flow.channelFlow(out -> {
          launch(() -> {
            delay(10);
            out.send("child");
          });
          out.send("own");
        });
    assertTimeline(flow, "own@0 child@10 end@10");
  }

  @Test
  @Suspend
  void aCallbackFlowLosesNothingAndUnregisters() {
    List<Channel<Integer>> listeners = new ArrayList<>();
    Flow<Integer> events =
        Flow.fromCallback(out -> {
          listeners.add(out);
          return () -> listeners.remove(out);
        });
    Deferred<Long> count = async(() -> events.count());
    delay(1);
    IntStream.range(0, 500).forEach(listeners.get(0)::trySend);
    listeners.get(0).close();
    assertThat(count.await()).isEqualTo(500);
    assertThat(listeners).isEmpty();

    launch(() -> {
      delay(5);
      listeners.get(0).trySend(1);
      listeners.get(0).close(boom);
    });
    assertTimeline(events, "1@5 !@5");
    assertThat(tryWithin(ms(5), () -> events.collect())).isFalse();
    assertThat(listeners).isEmpty();
  }

  @Test
  @Suspend
  void aChannelIsSharedOrConsumed() {
    Channel<Integer> channel = Channel.unlimited();
    IntStream.range(0, 5).forEach(channel::trySend);
    assertThat(Flow.fromChannel(channel).take(2).toList()).containsExactly(0, 1);
    Flow<Integer> once = Flow.consuming(channel);
    assertThat(once.first()).isEqualTo(2);
    assertThat(channel.isClosedForReceive()).isTrue();
    assertThat(failureOf(() -> once.collect())).hasMessageThat().contains("once");
  }

  @Test
  @Suspend
  void produceInEndsWithItsFlowOrItsChannel() {
    assertThat(script("a 5 b").produceIn(currentScope()).toList())
        .containsExactly("a", "b")
        .inOrder();
    Channel<String> channel =
        script("a 100").onCompletion(cause -> note("stopped")).produceIn(currentScope());
    assertThat(channel.receive()).isEqualTo("a");
    channel.cancel();
    delay(1);
    assertLog("stopped@5");
  }
}
