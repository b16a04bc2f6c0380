// Local classes capture, inherit, refer to each other and keep their identity across waits.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;
import java.util.function.*;

class LocalClasses<T> {
  private T held;
  private int count;

  private int bump() { return ++count; }

  @Suspend <U> void generic(T t, U u) {
    class Both { T first = t; U second = u; int seen = bump(); T outer() { return LocalClasses.this.held; } }
    held = t;
    Both both = new Both();
    List<Both> list = new ArrayList<>(List.of(both));
    pause();
    list.add(new Both());
    all(both.first, list.get(w(1)).second, both.outer(), list.get(1).seen, list.get(0).getClass() == list.get(1).getClass());
  }

  @Suspend static void run() {
    int base = w(10);
    interface Named { String name(); static Named of(String s) { return () -> s; } }
    class Parent implements Named {
      static int made;
      final int id;
      Parent() { this(base); }
      Parent(int id) { this.id = id; made++; }
      @Override public String name() { return "parent" + base + id; }
      Parent copy() { return new Parent(id + 1); }
      class Part { int whole() { return id + base; } }
    }
    String suffix = later("!");
    class Child extends Parent {
      private int own = base * 2;
      Child(int... ids) { super(ids.length); }
      @Override public String name() { return super.name() + suffix + own; }
    }
    pause();
    Supplier<Parent> make = Child::new;
    Parent.Part part = later(new Child(w(1), 2)).new Part();
    all(make.get().name(), new Parent().copy().name(), w(part.whole()), Parent.made, Named.of(later("n")).name(), new Child().own);
    see(new Parent(w(5)) { @Override public String name() { return suffix + super.name(); } }.name());
    List<Supplier<Integer>> made = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      int turn = w(i);
      class PerTurn implements Supplier<Integer> { @Override public Integer get() { return turn; } }
      pause();
      made.add(new PerTurn());
    }
    made.forEach(each -> see(each.get()));
    { class Same { int v = 1; } Same same = new Same(); pause(); see(same.v); }
    { class Same { String v = "two"; } Same same = new Same(); pause(); see(same.v); }
    enum Op { PLUS { @Override int of(int a) { return a + 1; } }; abstract int of(int a); }
    switch (later(Op.PLUS)) { case PLUS -> see(Op.PLUS.of(w(1))); }
    record Range<N extends Number>(N low, N high) { Range { Objects.requireNonNull(low); } }
    see(new Range<>(w(1), w(2)).toString());
    see(Child.class.getSimpleName());
    new LocalClasses<String>().generic("t", 1);
  }
}
