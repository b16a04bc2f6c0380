// Values of captured types pass between fields, calls, lambdas and loops that waits cut apart.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class Wildcards {
  static class Slot<T extends Number> {
    T value;
    List<T> history = new ArrayList<>();
    T[] array;
    Slot(T value) { this.value = value; }
    T get(int n) { return value; }
    void set(T value, int n) { this.value = value; }
    <R> R map(Function<? super T, R> f, int n) { return f.apply(value); }
    @Suspend T slowly() { return later(value); }
    @Suspend void each(SuspendConsumer<? super T, RuntimeException> action) { action.accept(value); }
    class Cursor { T current() { return value; } }
  }
  static class Self<S extends Self<S>> { S self(int n) { return null; } }
  static <T> void copy(List<? super T> to, List<? extends T> from, int n) { to.addAll(from); }
  static <T extends Number> Slot<T> dup(Slot<T> slot, int n) { return new Slot<>(slot.value); }

  @Suspend static void use(Slot<?> any, Slot<? super Integer> sink, Slot<? extends Comparable<?>> both, Self<?> self, List<? extends int[]> rows, Class<? extends CharSequence> type, List<? extends Integer> ints, Optional<? extends Runnable> task) {
    see(any.get(w(1)).intValue() + any.value.intValue() + any.slowly().intValue());
    sink.set(w(5), w(0));
    sink.value = w(6);
    Comparable<?> comparable = both.get(w(0));
    Number number = later(both).value;
    all(comparable, number, dup(any, w(1)).get(w(0)), any.map(v -> v.intValue() + 1, w(0)), both.map(Number::intValue, w(0)));
    any.each(v -> see(w(v.intValue())));
    both.each(v -> { Comparable<?> c = later(v); see(v.intValue() + "" + c); });
    var cursor = any.new Cursor();
    pause();
    see(cursor.current().intValue());
    see(self.self(w(0)));
    for (var row : rows) for (int cell : row) see(w(cell));
    var first = rows.get(w(0));
    first[w(0)] += w(1);
    see(type.cast(later("text")).length() + ints.get(0) * w(2) + -ints.get(w(0)));
    long widened = w(true) ? ints.get(0) : ints.get(w(0));
    see(widened);
    List<Object> target = new ArrayList<>();
    copy(target, w(true) ? ints : rows, w(0));
    task.ifPresentOrElse(Runnable::run, later(() -> see("absent")));
    see(ints.stream().filter(i -> i > 0).limit(w(1)).map(i -> new Slot<>(i)).mapToInt(s -> s.value).sum());
    see(Stream.of(any, later(sink)).map(s -> s.value).sorted(Comparator.comparing(n -> n.intValue())).toList());
    see(new ArrayList<Integer>(ints) { int first() { return get(0); } }.first() + w(1));
  }

  @Suspend static void run() {
    use(new Slot<>(1), new Slot<Number>(2), new Slot<>(3), new Self<>(), List.of(new int[] {4}), String.class, List.of(1), Optional.empty());
  }
}
