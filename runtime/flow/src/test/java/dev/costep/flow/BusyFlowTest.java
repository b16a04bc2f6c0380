package dev.costep.flow;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.launch;

import dev.costep.Emitter;
import dev.costep.Job;
import dev.costep.Suspend;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A flow that has carried many values takes a shorter way, under the same rules. */
class BusyFlowTest extends FlowTestBase {
  private static final int ENOUGH = 25_000;

  @Suspend
  private static void warmUp(Emitter<Object> out) {
    for (int i = 0; i < ENOUGH; i++) {
      out.emit("warm");
    }
  }

  @Test
  @Suspend
  void eachNumberKeepsItsOwnBox() {
    Flow<Object> numbers =
        Flow.create(out -> {
          warmUp(out);
          out.emit(-1_000);
          out.emit(Long.MIN_VALUE);
          out.emit(-0.0);
          out.emit('c');
        });
    assertThat(numbers.filter(value -> !value.equals("warm")).toList())
        .containsExactly(-1_000, Long.MIN_VALUE, -0.0, 'c')
        .inOrder();
  }

  @Test
  @Suspend
  void anotherCoroutineIsRefused() {
    Flow<Object> shared =
        Flow.create(out -> {
          warmUp(out);
          launch(() -> out.emit(1));
        });
    assertThat(failureOf(() -> shared.collect(value -> {})))
        .hasMessageThat()
        .contains("another coroutine");
  }

  @Test
  @Suspend
  void nothingPassesAfterTheCollectorHasFailed() {
    Flow<Object> stubborn =
        Flow.create(out -> {
          warmUp(out);
          try {
            out.emit(1);
          } catch (ArithmeticException ignored) {
            out.emit(2);
          }
        });
    List<Object> numbers = new ArrayList<>();
    Throwable failure =
        failureOf(() ->
            stubborn.collect(value -> {
              if (value instanceof Integer) {
                numbers.add(value);
                throw new ArithmeticException();
              }
            }));
    assertThat(failure).isNotNull();
    assertThat(numbers).containsExactly(1);
  }

  @Test
  @Suspend
  void nothingPassesAfterCancellation() {
    Flow<Object> cancelling =
        Flow.create(out -> {
          warmUp(out);
          currentJob().cancel();
          out.emit(1);
        });
    List<Object> values = new ArrayList<>();
    Job collector = launch(() -> cancelling.collect(values::add));
    collector.join();
    assertThat(values).hasSize(ENOUGH);
  }
}
