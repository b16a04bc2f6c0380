package dev.costep.flow;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.ensureActive;
import static dev.costep.Coroutines.now;

import dev.costep.Block;
import dev.costep.Emitter;
import dev.costep.Suspend;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

/** A log of timed events, and flows that keep to a timetable. */
@ExtendWith(OnVirtualTime.class)
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class FlowTestBase {
  final List<String> log = new ArrayList<>();
  final RuntimeException boom = new RuntimeException("boom");

  static Duration ms(long millis) {
    return Duration.ofMillis(millis);
  }

  @Suspend
  final void note(Object event) {
    log.add(event + "@" + now().toMillis());
  }

  final void assertLog(String expected) {
    assertThat(String.join(" ", log)).isEqualTo(expected);
    log.clear();
  }

  /** From words such as {@code a 10 b !}: a number is a delay, {@code !} throws, the rest emit. */
  final Flow<String> script(String words) {
    return Flow.from(out -> FlowTestBaseTasks.play(this, words, out));
  }

  @Suspend
  final void play(String words, Emitter<String> out) {
    for (String word : words.split(" ", -1)) {
      if (word.equals("!")) {
        throw boom;
      } else if (Character.isDigit(word.charAt(0))) {
        delay(Long.parseLong(word));
      } else {
        out.emit(word);
      }
    }
  }

  /** Checks each value and the end, with their times since the start of this call. */
  @Suspend
  final void assertTimeline(Flow<?> flow, long collectorMillis, String expected) {
    long start = now().toMillis();
    List<String> events = new ArrayList<>();
    Throwable failure =
        failureOf(() ->
            flow.collect(value -> {
              events.add(value + "@" + (now().toMillis() - start));
              delay(collectorMillis);
            }));
    String end =
        failure == null ? "end" : failure.equals(boom) ? "!" : failure.getClass().getSimpleName();
    events.add(end + "@" + (now().toMillis() - start));
    assertThat(String.join(" ", events)).isEqualTo(expected);
  }

  @Suspend
  final void assertTimeline(Flow<?> flow, String expected) {
    assertTimeline(flow, 0, expected);
  }

  /** Null if the block ends normally. */
  @Suspend
  static Throwable failureOf(Block<?> block) {
    try {
      coroutineScope(() -> {
        block.run();
      });
      return null;
    } catch (Throwable thrown) {
      ensureActive();
      return thrown;
    }
  }
}
