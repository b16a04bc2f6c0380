// Private types appear as type arguments, bounds, array elements, exceptions and resources.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

class PrivateTypeArguments {
  private interface Shape { int area(); }
  private record Square(int side) implements Shape, Comparable<Square> {
    @Override public int area() { return side * side; }
    @Override public int compareTo(Square other) { return side - other.side; }
  }
  private static final class Node<T> implements Iterable<T> {
    T value;
    Node<T> next;
    Node(T value, Node<T> next) { this.value = value; this.next = next; }
    @Override public Iterator<T> iterator() { return List.of(value).iterator(); }
  }
  private static final class Refused extends Exception {
    private static final long serialVersionUID = 1;
    final int code;
    Refused(int code) { this.code = code; }
  }
  private static final class Door implements AutoCloseable {
    @Override public void close() { see("closed"); }
  }

  static String which(Shape s) { return "shape"; }
  static String which(Object o) { return "object"; }
  static int total(Square... squares) { return squares.length; }

  @Suspend private static <S extends Shape & Comparable<S>> S larger(S a, S b) throws Refused {
    if (w(a.area()) == 0) throw new Refused(w(7));
    return a.compareTo(later(b)) > 0 ? a : b;
  }

  @Suspend static void run() {
    List<Square> squares = new ArrayList<>(List.of(new Square(3), new Square(w(1))));
    Collections.sort(later(squares));
    Map<String, List<Square>> byName = new TreeMap<>();
    byName.computeIfAbsent(later("k"), key -> new ArrayList<>()).add(new Square(w(2)));
    for (var entry : byName.entrySet()) for (Square each : entry.getValue()) see(w(each.side));
    Square[][] grid = new Square[w(1)][2];
    grid[0][w(1)] = squares.get(0);
    Shape[] shapes = {grid[0][1], later(new Square(5))};
    all(grid, shapes, which(later(shapes[0])), which((Object) shapes[w(1)]), total(), total(grid[0]), total(grid[0][1], later(null)));
    Node<Node<String>> nested = new Node<>(new Node<>(later("deep"), null), null);
    for (String each : nested.value) see(later(each).length() + nested.value.value.length());
    try (Door door = new Door()) {
      see(larger(new Square(1), new Square(2)).side + (door == null ? 1 : 0));
      larger(new Square(0), new Square(2));
    } catch (Refused refused) {
      see(w(refused.code));
    }
    all(Square.class.getSimpleName(), Square[].class.getSimpleName(), later((Object) grid) instanceof Shape[][]);
    try { see((Square) later((Object) "text")); } catch (ClassCastException e) { see("refused"); }
    squares.sort(Comparator.comparing(Square::area).reversed());
    see(squares.stream().map(Square::side).map(Square::new).toArray(Square[]::new));
    see(squares.stream().filter(Shape.class::isInstance).max(Comparator.naturalOrder()).map(s -> s.side));
  }
}
