// Inside an anonymous class, names mean its own and inherited members before those around it.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

class AnonymousClasses {
  private int size = 100;
  int modCount = 200;

  private String label() { return "outer"; }
  @Override public String toString() { return "AnonymousClasses"; }

  abstract static class Early { Early() { see(peek()); } abstract String peek(); }

  @Suspend void probe(String captured) {
    int local = w(1);
    var list = new AbstractList<String>() {
      private int local2 = local + size;
      { see(captured + local2); }
      @Override public String get(int i) { return label() + modCount + AnonymousClasses.this.modCount + AnonymousClasses.this; }
      @Override public int size() { return size++ > 0 ? 1 : 0; }
      int extra(int local) { return local + this.local2 + super.modCount; }
    };
    all(list.get(w(0)), list.extra(w(2)), list.local2, list.size(), size);
    var holder = List.of(new Object() { final String name = captured; });
    pause();
    see(holder.get(w(0)).name);
    see(Optional.of(later(3)).map(n -> new Object() { final int twice = 2 * n; }).map(o -> o.twice + local));
    new Early() { @Override String peek() { return captured + label(); } };
    Comparator<String> diamond = new Comparator<>() {
      @Override public int compare(String a, String b) {
        return new Object() { int of() { return a.length() - b.length() + local + size; } }.of();
      }
    };
    see(diamond.compare(later("aa"), "b"));
    see(new ArrayList<>(later(List.of(1))) { { add(local); } }.size());
    var counter = new Object() { int n; Runnable up = () -> n += local; };
    for (int i = 0; i < w(2); i++) counter.up.run();
    see(counter.n++ + w(counter.n));
    see(new Object() { int twice(int v) { return 2 * v; } }.twice(w(4)));
  }

  @Suspend static void run() { new AnonymousClasses().probe("captured"); }
}
