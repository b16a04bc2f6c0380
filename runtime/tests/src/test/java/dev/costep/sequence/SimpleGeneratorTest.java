package dev.costep.sequence;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.yieldNow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.Emitter;
import dev.costep.EmitterTasks;
import dev.costep.Sequence;
import dev.costep.Suspend;
import dev.costep.jobs.Scenario;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Generators that only emit run by a shorter way, which must behave as the long one does. */
class SimpleGeneratorTest extends Scenario {
  static final class Bodies {
    private Bodies() {}

    @Suspend
    static void everyType(Emitter<Object> out) {
      short small = 3;
      out.emit(-1_000);
      out.emit(Long.MIN_VALUE);
      out.emit(-0.0);
      out.emit(1.5f);
      out.emit('c');
      out.emit(small);
      out.emit(null);
      out.emit(small > 0 ? 1 : 2L);
    }

    @Suspend
    static <T extends Comparable<T>> void twice(T value, Emitter<? super T> out, List<Object> log) {
      try {
        out.emit(value);
        out.emit(value);
      } finally {
        log.add("closing");
        out.emit(value);
        log.add("went on");
      }
    }

    @Suspend
    static void failAfterOne(Emitter<Integer> out) {
      out.emit(1);
      throw new IllegalArgumentException();
    }

    @Suspend
    static void copyFailing(Emitter<Integer> out) {
      for (int value : Sequence.from(SimpleGeneratorTest_BodiesTasks::failAfterOne)) {
        out.emit(value);
      }
    }

    @Suspend
    static void nested(Emitter<Integer> out) {
      copyFailing(out);
    }

    @Suspend
    static void copyNested(Emitter<Integer> out) {
      for (int value : Sequence.from(SimpleGeneratorTest_BodiesTasks::nested)) {
        out.emit(value);
      }
    }

    @Suspend
    static void relay(Emitter<Object> out) {
      everyType(value -> out.emit(String.valueOf(value)));
    }

    @Suspend
    static void leak(Emitter<Object> out, List<Emitter<Object>> leaked) {
      leaked.add(out);
      out.emit(1);
    }
  }

  static class Base {
    @Suspend
    void values(Emitter<Integer> out) {
      out.emit(1);
      out.emit(2);
    }
  }

  static final class Derived extends Base {
    @Suspend
    @Override
    void values(Emitter<Integer> out) {
      super.values(out);
      out.emit(3);
    }
  }

  @Test
  void eachValueKeepsItsOwnBox() {
    assertThat(Sequence.from(SimpleGeneratorTest_BodiesTasks::everyType).toList())
        .containsExactly(-1_000, Long.MIN_VALUE, -0.0, 1.5f, 'c', (short) 3, null, 1L)
        .inOrder();
  }

  @Test
  void aUsersEmitterGetsTheSameBoxes() {
    List<Object> taken = new ArrayList<>();
    run(SimpleGeneratorTest_BodiesTasks.everyType(taken::add));
    assertThat(taken).isEqualTo(Sequence.from(SimpleGeneratorTest_BodiesTasks::everyType).toList());
    assertThat(Sequence.from(SimpleGeneratorTest_BodiesTasks::relay).toList())
        .isEqualTo(taken.stream().map(String::valueOf).toList());
  }

  @Test
  void closingCancelsTheLastEmitToo() {
    Sequence<String> words =
        Sequence.from(out -> SimpleGeneratorTest_BodiesTasks.twice("a", out, log));
    try (Sequence.Cursor<String> cursor = words.iterator()) {
      assertThat(List.of(cursor.next(), cursor.next())).containsExactly("a", "a");
    }
    assertThat(log).containsExactly("closing");
    assertThat(words.toList()).containsExactly("a", "a", "a");
  }

  @Test
  void anOverrideRunsInPlaceOfTheMethodThatWasNamed() {
    assertThat(valuesOf(new Base())).containsExactly(1, 2).inOrder();
    assertThat(valuesOf(new Derived())).containsExactly(1, 2, 3).inOrder();
  }

  private static List<Integer> valuesOf(Base receiver) {
    return Sequence.<Integer>from(out -> SimpleGeneratorTest_BaseTasks.values(receiver, out))
        .toList();
  }

  @Test
  void anotherGeneratorsEmitterIsRefused() {
    List<Emitter<Object>> leaked = new ArrayList<>();
    Sequence.from(out -> SimpleGeneratorTest_BodiesTasks.leak(out, leaked)).iterator().next();
    for (Sequence<Object> thief :
        List.of(
            Sequence.from(out -> SimpleGeneratorTest_BodiesTasks.everyType(leaked.get(0))),
            Sequence.from(out -> EmitterTasks.emit(leaked.get(0), 1)))) {
      assertThat(assertThrows(IllegalStateException.class, thief::toList))
          .hasMessageThat()
          .contains("outside its own generator");
    }
  }

  @Test
  void aTraceShowsTheGeneratorAndThenItsSuspendedConsumers() {
    Throwable failure =
        assertThrows(IllegalArgumentException.class, () -> run(SimpleGeneratorTestTasks.outer()));
    assertThat(ownMethodsIn(failure).limit(3))
        .containsExactly("failAfterOne", "consume", "outer")
        .inOrder();
  }

  @Test
  void aTraceKeepsTheSuspendedCallersBetweenTwoSimpleGenerators() {
    Sequence<Integer> values = Sequence.from(SimpleGeneratorTest_BodiesTasks::copyNested);
    assertThat(ownMethodsIn(assertThrows(IllegalArgumentException.class, values::toList)).limit(4))
        .containsExactly("failAfterOne", "copyFailing", "nested", "copyNested")
        .inOrder();
  }

  private static Stream<String> ownMethodsIn(Throwable failure) {
    return Stream.of(failure.getStackTrace())
        .filter(frame -> frame.getClassName().contains("SimpleGeneratorTest"))
        .map(StackTraceElement::getMethodName);
  }

  @Suspend
  static void outer() {
    consume();
  }

  @Suspend
  private static void consume() {
    Iterator<Integer> cursor =
        Sequence.from(SimpleGeneratorTest_BodiesTasks::failAfterOne).iterator();
    cursor.next();
    yieldNow();
    cursor.next();
  }
}
