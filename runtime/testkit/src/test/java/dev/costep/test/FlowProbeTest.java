package dev.costep.test;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.delay;
import static dev.costep.test.CoroutineAssertions.assertFails;
import static dev.costep.test.FlowProbe.assertEmits;
import static dev.costep.test.FlowProbe.probe;

import dev.costep.Block;
import dev.costep.Suspend;
import dev.costep.flow.Flow;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

class FlowProbeTest {
  @Suspend
  private static Flow<Integer> secondsThenFailure() {
    return Flow.create(out -> {
      out.emit(1);
      delay(1000);
      out.emit(2);
      throw new IOException("broken");
    });
  }

  @CoroutineTest
  @Suspend
  void followsValuesTimeAndFailure() {
    probe(
        secondsThenFailure(),
        flow -> {
          flow.expect(1);
          flow.expectNothingFor(Duration.ofMillis(999));
          assertThat(flow.next()).isEqualTo(2);
          assertThat(flow.expectFailure(IOException.class)).hasMessageThat().isEqualTo("broken");
        });
  }

  @CoroutineTest
  @Suspend
  void cancelsAnEndlessFlow() {
    AtomicBoolean stopped = new AtomicBoolean();
    Flow<Integer> numbers =
        Flow.create(out -> {
          try {
            for (int i = 0; ; i++) {
              out.emit(i);
            }
          } finally {
            stopped.set(true);
          }
        });
    probe(numbers, flow -> flow.expect(0, 1));
    assertThat(stopped.get()).isTrue();
  }

  @CoroutineTest
  @Suspend
  void eachMismatchSaysWhatHappened() {
    assertEmits(Flow.of(1, 2), 1, 2);
    assertMismatch(
        "Value 2 of the flow ==> expected: <3> but was: <2>",
        () -> assertEmits(Flow.of(1, 2), 1, 3));
    assertMismatch(
        "Expected completion after 1 values, but the flow emitted <2>",
        () -> assertEmits(Flow.of(1, 2), 1));
    assertMismatch(
        "Expected a value after 1 values, but the flow completed",
        () -> assertEmits(Flow.of(1), 1, 2));
    assertMismatch(
        "but the flow failed with java.io.IOException",
        () -> assertEmits(secondsThenFailure(), 1, 2));
    assertMismatch(
        "but the flow emitted <1>",
        () -> probe(Flow.of(1), flow -> flow.expectNothingFor(Duration.ofSeconds(1))));
    assertMismatch(
        "but the flow emitted <1>",
        () -> probe(Flow.of(1), flow -> flow.expectFailure(IOException.class)));
    assertMismatch("did not expect", () -> probe(secondsThenFailure(), flow -> flow.expect(1, 2)));
  }

  @Suspend
  private static void assertMismatch(String message, Block<?> check) {
    assertThat(assertFails(AssertionError.class, check)).hasMessageThat().contains(message);
  }
}
