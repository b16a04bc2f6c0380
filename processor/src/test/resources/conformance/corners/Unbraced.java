// Statements without braces keep their meaning when one statement becomes several.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

class Unbraced {
  private int count;
  private static int[] cells = {0};

  @Suspend int own(int n) {
    int kept = w(n);
    if (n > 0) if (n > 1) assert count++ >= 0; else count += 10;
    if (n == 0) assert kept == 0 : "zero"; else count--;
    for (int i = 0; i < 2; i++) if (i == n) continue; else cells[0]++;
    do if (kept > 2) return count; else kept++; while (kept < 2);
    outer: while (w(true)) if (kept++ > 3) break outer; else for (;;) continue outer;
    switch (n) { case 0 -> count++; case 1 -> new Unbraced().count += 2; case 2 -> throw new IllegalArgumentException(); default -> { } }
    switch (w(n)) { case 0 -> count++; case 1 -> later(this).count--; default -> new Object(); }
    Runnable r = () -> { if (n > 0) return; else count++; };
    if (n > 0) r.run(); else Optional.of(n).ifPresent(v -> see(v + n));
    label: label2: pause();
    return count;
  }

  @Suspend static void run() {
    for (int n = 0; n < 4; n++) try { see(new Unbraced().own(n)); } catch (IllegalArgumentException e) { see(cells); }
  }
}
