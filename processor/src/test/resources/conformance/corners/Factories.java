// Methods whose factories or entries could collide, and classes whose generated names could.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

class Factories {
  static class A_B { @Suspend static int get() { return w(1); } }
  static class A { static class C { @Suspend static int get() { return w(2); } } }
  static class $ { @Suspend int $() { return w(3); } }
  static class Generic<T> {
    @Suspend <U> int of(T t, List<U> us) { return w(4); }
    @Suspend <T> int hiding(T t) { return w(5); }
    @Suspend static <T extends Generic<T>> int fixed(T t) { return w(6); }
    @Suspend int add(T one) { return w(1); }
    @Suspend int add(T[] many) { return w(2); }
    @Suspend int add(List<T> list) { return w(3); }
    @Suspend int add(Collection<String> strings) { return w(4); }
    @Suspend <U extends T> U bounded(U u) { return later(u); }
  }

  @Suspend int size() { return w(7); }
  @Suspend static int size(Sub of) { return w(8); }
  @Suspend static int size(Object... of) { return w(9); }
  @Suspend int many(byte a, short b, char c, float d, boolean e, double f, long g, String h, int[] i, Object j, Object k, Object l) { all(a, b, c, d, e, f, g, h, i, j, k, l); return w(10); }
  static class Sub extends Factories {
    @Suspend @Override int many(byte a, short b, char c, float d, boolean e, double f, long g, String h, int[] i, Object j, Object k, Object l) { return -super.many(a, b, c, d, e, f, g, h, i, j, k, l); }
  }

  @Suspend static void run() {
    all(A_B.get(), A.C.get(), new $().$(), new Generic<String>().of("t", List.of()), new Generic<String>().hiding(1), Generic.fixed(null));
    all(new Generic<Number>().bounded(1).compareTo(2), new Factories().size(), size(new Sub()), size(new Factories()), size(1, 2));
    Generic<? super Integer> sink = new Generic<Integer>();
    all(sink.add(1), sink.add(Set.of("s")), new Generic<Integer>().add(new Integer[0]), new Generic<Integer>().add(new ArrayList<Integer>()));
    Factories sub = new Sub();
    see(sub.many((byte) -1, (short) -2, '\uffff', -0f, true, Double.NaN, Long.MIN_VALUE, "h", null, 1, 2, 3));
  }
}
