// A body implements, extends and catches types that are private to its class.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class PrivateSupertypes {
  private interface Rule<T> { T apply(T value); default Rule<T> twice() { return v -> apply(apply(v)); } }
  private interface Waiter { int get(); }
  private abstract static class Shape {
    final int size;
    private Shape(int size) { this.size = size; }
    abstract int area();
    int doubled() { return 2 * area(); }
  }
  static class Open {
    private Open(String why) { see(why); }
    int answer() { return 1; }
  }

  private static int apply(Rule<Integer> rule) { return rule.twice().apply(1); }

  @Suspend static void run() {
    int offset = w(3);
    Rule<String> shout = text -> text + offset;
    pause();
    see(shout.twice().apply(later("a")) + apply(v -> v + offset) + apply(Math::negateExact));
    Waiter waiter = new Waiter() {
      int calls;
      @Override public int get() { return offset + calls++; }
    };
    see(waiter.get() + w(waiter.get()));
    Shape square = new Shape(w(4)) { @Override int area() { return size * size + offset; } };
    see(later(square).doubled());
    class Circle extends Shape {
      Circle() { super(offset); }
      @Override int area() { return 3 * size; }
    }
    see(later(new Circle()).doubled());
    if (false) see(new Shape(0) { @Override int area() { return -1; } }.area());
    see(new Open(later("private constructor")) { @Override int answer() { return 2; } }.answer());
  }
}
