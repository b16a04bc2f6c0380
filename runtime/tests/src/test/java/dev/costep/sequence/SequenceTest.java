package dev.costep.sequence;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.Emitter;
import dev.costep.Sequence;
import dev.costep.Suspend;
import dev.costep.channel.Channel;
import dev.costep.jobs.Scenario;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SequenceTest extends Scenario {
  private final Sequence<Integer> three =
      Sequence.from(out -> SequenceTestTasks.count(this, out, 3));

  @Suspend
  void count(Emitter<Integer> out, int limit) {
    try {
      for (int i = 0; i < limit; i++) {
        log.add("make " + i);
        out.emit(i);
      }
    } finally {
      log.add("end");
    }
  }

  @Test
  void computesOnlyWhatIsAskedForAndStartsAfreshEachTime() {
    Iterator<Integer> cursor = three.iterator();
    assertThat(log).isEmpty();
    assertThat(cursor.next()).isEqualTo(0);
    assertThat(List.of(cursor.hasNext(), cursor.hasNext())).containsExactly(true, true);
    assertThat(log).containsExactly("make 0", "make 1");
    assertThat(three.toList()).containsExactly(0, 1, 2).inOrder();
    assertThat(List.of(cursor.next(), cursor.next())).containsExactly(1, 2).inOrder();
    assertThrows(NoSuchElementException.class, cursor::next);
    assertThat(cursor.hasNext()).isFalse();
  }

  @Test
  void closingRunsFinallyOnceAndNeverStartsAGenerator() {
    three.iterator().close();
    assertThat(log).isEmpty();
    Sequence.Cursor<Integer> cursor = three.iterator();
    assertThat(cursor.hasNext()).isTrue();
    cursor.close();
    cursor.close();
    assertThat(cursor.hasNext()).isFalse();
    assertThat(log).containsExactly("make 0", "end");
  }

  @Test
  void aClosedStreamOrAFailedActionClosesTheGenerator() {
    try (Stream<Integer> stream = three.stream()) {
      assertThat(stream.findFirst()).hasValue(0);
    }
    assertThrows(ArithmeticException.class, () -> three.forEach(value -> log.add("" + 1 / value)));
    assertThat(log).containsExactly("make 0", "end", "make 0", "end").inOrder();
  }

  @Test
  void aLambdaMayEmitInSuspendingCode() {
    run(SequenceTestTasks.aLambdaMayEmitInSuspendingCodeBody(this));
  }

  @Suspend
  void aLambdaMayEmitInSuspendingCodeBody() {
    Sequence<String> words =
        Sequence.create(out -> {
          out.emit(null);
          for (int number : three) {
            out.emit("n" + number);
          }
        });
    for (String word : words) {
      delay(1);
      log.add(word);
    }
    assertThat(log).containsAtLeast(null, "make 0", "n0", "make 1", "n1", "n2", "end").inOrder();
  }

  @Test
  void aFailureReachesTheConsumerOnceAsItWasThrown() {
    run(SequenceTestTasks.aFailureReachesTheConsumerOnceAsItWasThrownBody(this));
  }

  @Suspend
  void aFailureReachesTheConsumerOnceAsItWasThrownBody() {
    IOException failure = new IOException();
    Iterator<Integer> cursor =
        Sequence.<Integer>create(
                out -> {
                  out.emit(1);
                  throw failure;
                })
            .iterator();
    assertThat(cursor.next()).isEqualTo(1);
    assertThat(assertFails(IOException.class, () -> cursor.next())).isSameInstanceAs(failure);
    assertThat(cursor.hasNext()).isFalse();
  }

  @Test
  void closingCancelsLaterEmitsAndThrowsAResourcesFailure() {
    run(SequenceTestTasks.closingCancelsLaterEmitsAndThrowsAResourcesFailureBody(this));
  }

  @Suspend
  void closingCancelsLaterEmitsAndThrowsAResourcesFailureBody() {
    IOException failure = new IOException();
    AutoCloseable broken =
        () -> {
          throw failure;
        };
    Sequence.Cursor<Integer> cursor =
        Sequence.<Integer>create(
                out -> {
                  try (broken) {
                    out.emit(1);
                  } finally {
                    out.emit(2);
                    log.add("went on");
                  }
                })
            .iterator();
    cursor.next();
    assertThat(assertFails(IOException.class, () -> cursor.close())).isSameInstanceAs(failure);
    assertThat(log).isEmpty();
  }

  @Test
  void aRealWaitIsAClearError() {
    run(SequenceTestTasks.aRealWaitIsAClearErrorBody(this));
  }

  @Suspend
  void aRealWaitIsAClearErrorBody() {
    List<Sequence<Integer>> mistakes =
        List.of(
            Sequence.create(out -> delay(1)),
            Sequence.create(out -> Channel.rendezvous().receive()),
            Sequence.create(out -> launch(() -> out.emit(1))));
    for (Sequence<Integer> mistake : mistakes) {
      assertThat(assertFails(IllegalStateException.class, () -> mistake.toList()))
          .hasMessageThat()
          .contains("Use a Flow");
    }
  }

  @Test
  void anEmitterWorksOnlyInItsOwnGenerator() {
    run(SequenceTestTasks.anEmitterWorksOnlyInItsOwnGeneratorBody(this));
  }

  @Suspend
  void anEmitterWorksOnlyInItsOwnGeneratorBody() {
    Emitter<Object> escaped =
        Sequence.<Object>create(out -> out.emit(out)).stream()
            .map(SequenceTest::asEmitter)
            .findFirst()
            .orElseThrow();
    assertThat(assertFails(IllegalStateException.class, () -> escaped.emit(1)))
        .hasMessageThat()
        .contains("outside its own generator");
  }

  @SuppressWarnings("unchecked")
  private static Emitter<Object> asEmitter(Object emitter) {
    return (Emitter<Object>) emitter;
  }

  @Test
  void aGeneratorCannotAdvanceItself() {
    run(SequenceTestTasks.aGeneratorCannotAdvanceItselfBody(this));
  }

  @Suspend
  void aGeneratorCannotAdvanceItselfBody() {
    AtomicReference<Iterator<Integer>> self = new AtomicReference<>();
    self.set(Sequence.<Integer>create(out -> out.emit(self.get().next())).iterator());
    assertThat(assertFails(IllegalStateException.class, () -> self.get().next()))
        .hasMessageThat()
        .contains("while its generator runs");
  }

  /** Passing each value up through its callers would overflow the stack, or take 10^11 steps. */
  @Test
  @Timeout(20)
  void recursionCostsNothingPerValue() {
    int depth = 500_000;
    assertThat(countDown(depth).stream().mapToLong(n -> n).sum())
        .isEqualTo((long) depth * (depth + 1));
  }

  private static Sequence<Integer> countDown(int from) {
    return Sequence.from(out -> SequenceTestTasks.downAndUp(out, from));
  }

  @Suspend
  static void downAndUp(Emitter<Integer> out, int from) {
    if (from == 0) {
      return;
    }
    out.emit(from);
    if (from % 2 == 0) {
      downAndUp(out, from - 1);
    } else {
      countDown(from - 1).emitTo(out);
    }
    out.emit(from);
  }

  @Test
  void badGeneratorsAreRefused() {
    assertThrows(NullPointerException.class, () -> Sequence.from(null));
    assertThrows(NullPointerException.class, () -> Sequence.from(out -> null).toList());
  }
}
