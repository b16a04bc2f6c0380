// A subclass brings in an interface that its parent's methods implement, with every shape of call.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

class AdoptedInterfaces {
  private record Secret(int n) {}

  interface Shapes<T> {
    @Suspend void none();
    @Suspend Object one(T a);
    @Suspend long few(String a, char b, List<String> c);
    @Suspend double small(boolean a, byte b, short c, int d);
    @Suspend float many(float a, String b, double c, T d, long e, int[] f, String g);
    @Suspend boolean boxed(int a, int b, int c, int d, char e, String... rest);
    @Suspend int overloaded(int a);
    @Suspend int overloaded(String a);
    @Suspend int secret(Secret a);
    @Suspend <C extends Object & Comparable<C>> C erased(C a);
    @Suspend int fails() throws java.io.IOException;
  }

  static class Parent {
    @Suspend public void none() { see(later("none")); }
    @Suspend public final String one(String a) { return later(a) + 1; }
    @Suspend public long few(String a, char b, List<String> c) { all(a, b, later(c)); return Long.MIN_VALUE; }
    @Suspend public double small(boolean a, byte b, short c, int d) { all(a, b, c, w(d)); return -0.0; }
    @Suspend public float many(float a, String b, double c, String d, long e, int[] f, String g) { all(a, later(b), c, d, e, f[0], g); return a; }
    @Suspend public boolean boxed(int a, int b, int c, int d, char e, String... rest) { all(a, b, c, w(d), e, rest.length); return true; }
    @Suspend public int overloaded(int a) { return w(a); }
    @Suspend public int overloaded(String a) { return w(a.length()); }
    @Suspend public <C extends Object & Comparable<C>> C erased(C a) { return later(a); }
    @Suspend public int secret(Secret a) { return w(a.n); }
    @Suspend public int fails() throws java.io.IOException { throw new java.io.IOException(later("checked")); }
  }

  static class Adopter extends Parent implements Shapes<String> {}
  static class Changed extends Adopter {
    @Suspend @Override public int overloaded(int a) { return -super.overloaded(a); }
    @Override public void none() { see("plain"); }
  }

  @Suspend static void call(Shapes<String> shapes) {
    shapes.none();
    all(shapes.one("a"), shapes.few("a", '\uffff', List.of("c")), shapes.small(true, (byte) -1, (short) -2, -3));
    all(shapes.many(-1.5f, "b", Double.MIN_VALUE, null, Long.MAX_VALUE, new int[] {6}, "g"), shapes.boxed(1, 2, 3, 4, 'e', "f", "g"));
    all(shapes.overloaded(7), shapes.overloaded("eight"), shapes.secret(new Secret(9)), shapes.erased("ten"));
    try { shapes.fails(); } catch (java.io.IOException e) { see(e.getMessage()); }
  }

  @Suspend static void run() {
    call(new Adopter());
    call(new Changed());
    for (Parent parent : List.of(new Parent(), new Adopter(), new Changed())) {
      parent.none();
      see(parent.overloaded(1));
    }
  }
}
