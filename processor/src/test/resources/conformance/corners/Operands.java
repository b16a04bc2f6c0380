// Conversions and their failures happen at the moment that Java gives them.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.lang.invoke.*;
import java.util.*;

@SuppressWarnings("lossy-conversions")
class Operands<N extends Integer> {
  private static volatile long shared;
  private Character letter = 'a';
  private Object anything = "o";

  static void take(int a, long b) { see(a + b); }
  static void spread(int... values) { see(values); }

  @Suspend <L extends List<? extends N> & RandomAccess, A extends Iterable<int[]>> void bounds(N n, L list, A arrays) {
    see(n + w(1) + -n);
    for (long each : list) see(w(each));
    for (var each : arrays) for (double d : each) see(w(d));
  }

  @Suspend static void run() throws Throwable {
    Integer none = null;
    try { take(none, w(1)); } catch (NullPointerException e) { see("argument"); }
    try { see(none + w(1)); } catch (NullPointerException e) { see("operand"); }
    try { none += w(1); } catch (NullPointerException e) { see("compound"); }
    try { spread(none, w(1)); } catch (NullPointerException e) { see("varargs"); }
    try { see(new int[none][w(1)]); } catch (NullPointerException e) { see("dimension"); }
    try { see(new long[] {none, w(1)}); } catch (NullPointerException e) { see("element"); }
    try { int[] a = {1}; a[none] = w(1); } catch (NullPointerException e) { see("index"); }
    try { see(w(true) ? none : w(0)); } catch (NullPointerException e) { see("conditional"); }
    try { all((String) (Object) 1, w(1)); } catch (ClassCastException e) { see("cast"); }
    Integer big = 1000, alias = big;
    all(big == later(alias), big == w(1000), (Object) big == (w(true) ? alias : null));
    var owner = new Operands<Integer>();
    all(owner.letter++, w(++owner.letter), owner.anything += later("!"), shared += w(1.9), shared-- - w(--shared));
    int i = 0;
    int[] cells = new int[4];
    cells[i++] = cells[i++] = i++ + w(i++) + i;
    i = i++ + w(i) + i--;
    all(cells, i, 1 + w(2) + "x" + w(1) + 2, w('a') + 1 + "" + (char) (w('a') + 1), null + later("n"), "" + later((char[]) null));
    MethodHandle length = MethodHandles.lookup().findVirtual(String.class, "indexOf", MethodType.methodType(int.class, int.class));
    see((int) length.invokeExact(later("abc"), w((int) 'c' + none(0))));
    owner.bounds(1, new ArrayList<>(List.of(2)), List.of(new int[] {3}));
  }

  static int none(int n) { return n; }
}
