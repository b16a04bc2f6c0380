// Unnamed variables stand wherever Java allows them, and module imports supply the names.
package corners25;

import static probe.Probe.*;

import dev.costep.*;
import java.io.*;
import java.util.*;
import java.util.function.*;
import module java.base;

class Unnamed {
  interface Two { @Suspend int of(int a, String b); }

  @Suspend static void run() throws IOException {
    int _ = w(1), _ = w(2);
    var _ = later("dropped");
    for (int _ = w(3), i = 0; i < 2; i++) for (String _ : List.of("a")) pause();
    try (var _ = new Resource(w(1)); Resource _ = new Resource(2)) { io(w(true)); } catch (IOException _) { pause(); }
    Two two = (_, _) -> w(4);
    BiFunction<Integer, Integer, Integer> plain = (_, b) -> b;
    AtomicLong total = new AtomicLong(two.of(1, "b") + plain.apply(1, w(2)));
    try { for (int _ : Arrays.asList(1, null)) pause(); } catch (NullPointerException _) { see("unboxed"); }
    var sequenced = w(true) ? new ArrayList<>(List.of(1)) : new LinkedHashSet<>(List.of(2));
    pause();
    all(total, sequenced.getFirst());
    class Checked extends Base { Checked(int n) { if (n < 0) throw new Error(); int twice = 2 * n; super(); see(twice + total.get()); } }
    new Checked(w(1));
  }
}
