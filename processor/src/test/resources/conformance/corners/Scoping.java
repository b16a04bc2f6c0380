// Pattern bindings, case declarations and labels have scopes that differ from the block structure.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.function.*;

class Scoping {
  static String s = "field";
  static int n = 50;

  @Suspend static void bindings(Object o) {
    if (o instanceof String s && w(s.length()) > 1) see(s); else see(s);
    while (!(o instanceof Integer n)) o = later(n);
    see(w(n) + n);
    for (Object p = "x"; !(p instanceof Long big); p = later(4L)) see(s);
    pause();
    see(big);
    do { o = later(2.5); } while (!(o instanceof Double d));
    Supplier<Double> captured = () -> d;
    pause();
    see(captured.get());
    if (!(o instanceof final Number number) || !(number instanceof Comparable<?> comparable)) return;
    see(later(number) + "" + comparable);
    see(!(o instanceof Double e) ? s : later("d") + e);
    if (o instanceof Double f) { f = f + w(1); pause(); see(f); }
  }

  @SuppressWarnings("fallthrough")
  @Suspend static void cases(int key) {
    switch (key) {
      case 0: int shared = w(1); String text; see(shared);
      case 1: shared = 2; text = later("t"); see(shared + text); break;
      default: shared = w(3); see(shared);
    }
  }

  @Suspend static void run() {
    bindings("text");
    for (int i = 0; i < 3; i++) cases(i);
    see(n);
    int n = (n = w(2)) * n;
    run: for (int i = 0; i < 2; i++) step: loop: for (;;) { if (w(i) == 0) continue run; break step; }
    run: { pause(); copied: for (;;) { if (n > 0) break run; break copied; } see("unreached"); }
    run: try { pause(); break run; } finally { run2: for (;;) { break run2; } }
    for (int i = 0; i < 2; i++) { int fresh; if (i == 0) fresh = w(1); else fresh = 2; see(fresh); }
    int late;
    pause();
    late = 4;
    Supplier<Integer> reads = () -> late;
    see(reads.get());
    { int a = 1; see(a); } { long a = w(2L); Runnable r = () -> { int step = 1, carrier = 2, frame = 3, self = 4, outcome = 5, t = 6; see(a + step + carrier + frame + self + outcome + t); }; pause(); r.run(); }
    int matrix[][] = {{w(1)}, {}}, row[] = matrix[w(0)], cell = row[0];
    see(cell);
    ;;
  }
}
