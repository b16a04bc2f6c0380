// Calls reach overrides through bridges, inherited implementations and classes that cannot be named.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.function.*;

class Overriding {
  interface Source<T> { @Suspend T next(T seed); }
  interface Counter { @Suspend int count(int a, long b, double c); }
  static class Unrelated { @Suspend public String next(String seed) { return later(seed + "u"); } }
  static class Adopter extends Unrelated implements Source<String> {}
  abstract static class Middle<N extends Number> implements Source<N> { @Suspend @Override public abstract N next(N seed); }
  static class Ints extends Middle<Integer> { @Suspend @Override public Integer next(Integer seed) { return w(seed + 1); } }
  private static final class Hidden extends Ints {}
  static class Plain extends Ints { @Override public Integer next(Integer seed) { return -1; } }
  static class Again extends Plain {}
  interface Narrow extends Source<String> { @Suspend @Override default String next(String seed) { return later("narrow"); } }
  interface Strings extends Source<String> { @Suspend @Override String next(String seed); }
  static class Wide extends Base {
    @Suspend @Override public String describe(int v) { return super.describe(v) + twice(w(v)) + inherited++; }
    @Suspend String other(Wide wide) { IntUnaryOperator f = wide::twice; wide.inherited += w(1); return wide.describe(f.applyAsInt(2)); }
  }
  static class Parent { @Suspend private String own() { return later("parent"); } @Suspend static String hide() { return later("p"); } }
  static class Child extends Parent { @Suspend String own() { return later("child"); } @Suspend static String hide() { return later("c"); } }

  @Suspend static <T> void drain(Source<T> source, T seed) { see(source.next(seed)); }
  @Suspend static <S extends Object & Source<String> & Cloneable> void bounded(S source) { see(source.next("b")); }

  @Suspend static void run() {
    drain(new Adopter(), "s");
    drain(new Ints(), 1);
    drain(new Hidden(), 2);
    drain(new Again(), 3);
    drain(new Ints() {}, 4);
    drain(new Narrow() {}, "n");
    drain((Strings) seed -> later(seed + seed), "l");
    bounded((Source<String> & Cloneable) seed -> later(seed));
    Counter counter = (a, b, c) -> w(a) + (int) (b + c);
    see(counter.count('a', 1, 2f));
    see(new Wide().other(new Wide()));
    Parent child = new Child();
    all(child.own(), ((Child) child).own(), Parent.hide(), Child.hide());
    Source<String> none = null;
    try { none.next(later("argument first")); } catch (NullPointerException e) { see("null receiver"); }
    Parent nobody = null;
    try { nobody.own(); } catch (NullPointerException e) { see("null private receiver"); }
  }
}
