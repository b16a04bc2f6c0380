// Patterns deconstruct private and generic records, and their failures are wrapped as in Java.
package corners25;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;
import java.util.function.*;

class Patterns {
  private sealed interface Tree<T> {}
  private record Leaf<T>(T value) implements Tree<T> {}
  private record Fork<T>(Tree<T> left, Tree<T> right) implements Tree<T> {}
  private enum Empty implements Tree<String> { NONE }
  record Loud(int n) { @Override public int n() { see("accessor"); if (n < 0) throw new IllegalStateException("negative"); return n; } }
  private record Hushed(int n) { @Override public int n() { see("private accessor"); throw new IllegalStateException("hushed"); } }
  record Open(Object first, Object second) {}

  private static boolean isLong(String s) { return note(s).length() > 1; }

  @Suspend private static String show(Tree<String> tree) {
    return switch (tree) {
      case Leaf(var value) when isLong(value) -> later(value.toUpperCase(Locale.ROOT));
      case Leaf<String>(String value) -> value;
      case Fork(Leaf(var a), Leaf(var b)) -> later(a) + b;
      case Fork(var left, Empty _) -> show(left);
      case Fork<String> fork -> show(fork.left) + show(fork.right());
      case Empty.NONE -> "none";
    };
  }

  @Suspend static void run() {
    see(show(new Fork<>(new Fork<>(new Leaf<>("a"), new Leaf<>("b")), new Fork<>(new Leaf<>("long"), Empty.NONE))));
    try { show(null); } catch (NullPointerException e) { see("null"); }
    try { show(new Fork<>(null, null)); } catch (NullPointerException e) { see("null part"); }
    for (Object o : List.of(new Loud(1), new Loud(-1), new Hushed(1), new Open(new Leaf<>(2), null))) {
      try {
        if (later(o) instanceof Loud(int n) && w(n) > 0) see(n);
        if (o instanceof Hushed(int n)) see(w(n));
        if (o instanceof Open(Leaf<?>(Integer i), var rest)) all(w(i), rest);
        Supplier<String> copied = () -> switch (o) { case Open(Leaf<?> leaf, _) when leaf.value != null -> "leaf"; case Tree<?> _ -> "tree"; default -> "other"; };
        see(copied.get());
      } catch (MatchException e) {
        see(e);
      }
    }
    try {
      switch (later(new Fork<String>(null, null))) { case Fork(Leaf(var a), _) -> see(a); case Fork(Fork<String> _, _), Fork(Empty _, _) -> pause(); }
    } catch (MatchException e) {
      see(e);
    }
    record Local(String text, int n) {}
    int limit = w(1);
    switch ((Object) later(new Local("l", 2))) {
      case Local(String text, int n) when n > limit && List.of(1).stream().anyMatch(k -> k < n) -> { pause(); Supplier<String> s = () -> text + n; see(s.get()); }
      case Local l when l.text() instanceof String s && !s.isEmpty() -> see(later(s));
      default -> {}
    }
    switch (later((String) null)) { case "a" -> see("a"); case null -> see(w(0)); case String s -> see(s); }
    switch (later(Empty.NONE)) { case NONE -> pause(); case null -> {} }
    switch (later(5)) { case 1, 2 -> see("small"); case Integer i when i > 4 -> see(w(i)); case Integer _ -> {} }
  }
}
