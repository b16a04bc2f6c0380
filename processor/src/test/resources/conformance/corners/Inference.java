// Arguments whose types depend on their target stand before and after a wait.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.io.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class Inference {
  static <T> List<T> two(List<T> list, T item) { list.add(item); return list; }
  static <T, R> R apply(Function<? super T, ? extends R> f, T value) { return f.apply(value); }
  static <T> void swap(List<T> list, int at) { list.set(0, list.set(at, list.get(0))); }
  static <T> T move(List<T> list, int at) { return list.get(at); }
  static <T extends Comparable<? super T>> T max(Collection<? extends T> items, int unused) { return Collections.max(items); }
  static <X extends Exception> void raise(Supplier<X> make, boolean really) throws X { if (really) throw make.get(); }
  static String task(Supplier<String> s, int n) { return "supplier"; }
  static String task(Runnable r, int n) { return "runnable"; }
  @SafeVarargs static <T> String kind(T... items) { return items.getClass().getSimpleName(); }
  @SuppressWarnings("unchecked") static <T> T unchecked(Object o) { return (T) o; }

  @Suspend static <E extends Enum<E>> E first(Class<E> type) { return EnumSet.allOf(later(type)).iterator().next(); }

  @Suspend static void captures(List<?> unknown, List<? super Integer> sink, Map<? extends Number, ? extends List<?>> map, Enum<?> any) {
    swap(unknown, w(1));
    see(move(unknown, w(0)));
    sink.add(w(4));
    for (var entry : map.entrySet()) { pause(); swap(entry.getValue(), w(0)); see(entry.getKey().intValue()); }
    var declaring = any.getDeclaringClass();
    see(first(any.getDeclaringClass()) + later(declaring).getSimpleName());
    see(Enum.valueOf(any.getDeclaringClass(), later("NEW")).ordinal());
    unknown.stream().map(x -> x).skip(w(1)).forEach(x -> see(x));
    see(unknown.stream().sorted(Comparator.comparing(Object::toString)).limit(w(1)).collect(Collectors.toList()));
  }

  @Suspend static void run() {
    List<Number> numbers = two(new ArrayList<>(), w(1));
    List<List<String>> nested = two(new LinkedList<>(), later(Collections.emptyList()));
    all(numbers, nested, apply(s -> s.length(), later("abc")), apply(String::trim, later(" x ")));
    see(apply(w(true) ? s -> s + "!" : String::toUpperCase, later("a")));
    see(Inference.<String, Object>apply(switch (w(1)) { case 1 -> s -> s + 1; default -> null; }, later("b")));
    all(task(() -> "s", w(1)), task(() -> {}, w(1)), max(Set.of(1, 2), w(0)));
    all(kind(later("a"), "b"), kind(1, later(2.0)), kind(later(1), "b"), kind(), kind(new int[w(1)]));
    try { raise(IOException::new, w(true)); } catch (IOException e) { see(e); }
    see(Stream.of("a", "bb").collect(Collectors.groupingBy(String::length, later(TreeMap::new), Collectors.mapping(s -> s + "!", Collectors.joining(later(","))))).toString());
    Map<String, Supplier<List<Integer>>> makers = Map.of("k", ArrayList::new, later("l"), () -> List.of(1));
    see(makers.get(later("l")).get());
    long widened = Inference.<Integer>unchecked(later(3));
    see(widened + String.valueOf(Inference.<char[]>unchecked(later(new char[] {'c'}))));
    see(new ArrayList<>((switch (w(0)) { case 1 -> List.of(1); default -> { yield (List.of(2)); } })));
    captures(new ArrayList<>(List.of("x", "y")), numbers, Map.of(1, new ArrayList<>(List.of(2))), Thread.State.BLOCKED);
    Runnable serial = (Runnable & Serializable) () -> see("serial");
    see(later(serial) instanceof Serializable);
  }
}
