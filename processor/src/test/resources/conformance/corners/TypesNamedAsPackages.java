// Nested types, type variables and local classes hide packages and java.lang classes.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class TypesNamedAsPackages {
  static class java { static int lang = 1; }
  static class dev { static int costep = 2; }

  @Suspend static <Object, String extends CharSequence, Throwable> Object pick(Object a, String b, Throwable c) {
    Object kept = later(a);
    see(b.length() + w(java.lang) + dev.costep);
    see(c);
    return kept;
  }

  @Suspend static <java, Carrier, Frame, T, R> java generic(java a, Carrier b, Frame c, T t, R r) {
    pause();
    all(b, c, t, r);
    return a;
  }

  @Suspend static void run() {
    see(pick(1, "two", 3.0));
    see(generic("a", "b", "c", "d", "e"));
    class Integer { final int value = 4; }
    class Carrier {}
    Integer mine = new Integer();
    var boxed = later(5);
    Carrier other = new Carrier();
    pause();
    see(mine.value + boxed + (other == null ? 1 : 0));
  }
}
