// Inner classes of generic classes are made with implicit, qualified and null outer instances.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.function.*;

class InnerCreation<T> {
  final T tag;

  InnerCreation(T tag) { this.tag = tag; }

  class Inner<U> {
    final U own;
    <W> Inner(U own, W other) { this.own = own; see(other); }
    class Deep {
      @Suspend <T> String all(T hiding) {
        var outer = tag;
        Inner<String> sibling = new Inner<>(later("sibling"), 0);
        pause();
        return "" + outer + own + hiding + sibling.own + InnerCreation.this.tag + Inner.this.own + secret();
      }
    }
  }

  private class Private { private Private(int n) { see(n + "" + tag); } }

  private String secret() { return "secret"; }

  static class Sub extends InnerCreation<String> {
    Sub() { super("sub"); }
    class Nested extends Inner<Integer> {
      Nested() { super(1, 2); }
      @Suspend String make() { return new Inner<>(later(5), 6).own + tag + new Deep().all(w(1)) + Sub.super.toString().isEmpty(); }
    }
    @Suspend void make() { see(new Nested().make()); see(new Inner<>(w('c'), tag) { int n = 1; }.n); }
  }

  @Suspend void own() { new Private(w(1)); this.new Private(w(2)); IntFunction<Private> f = Private::new; pause(); f.apply(3); }

  @Suspend static void run() {
    var outer = new InnerCreation<>(1.5);
    InnerCreation<Double>.Inner<String>.Deep deep = outer.new Inner<>(later("u"), w(1)).new Deep();
    see(deep.all(later('h')));
    see(later(outer).new <Long>Inner<Integer>(w(2), 3L) { int more() { return own + 1; } }.more());
    InnerCreation<String> nobody = null;
    try { nobody.new Inner<>(later("never"), 0); } catch (NullPointerException e) { see("null outer"); }
    outer.own();
    new Sub().make();
  }
}
