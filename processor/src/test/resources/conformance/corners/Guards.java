// A branch around one wait stays a branch, and an array is filled as its elements become known.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

class Guards {
  private record Secret(int n) {}

  @Suspend static int skipping(int times) {
    int sum = 0;
    for (int i = 0; i < times % 7; i++) {
      if (i % 2 == 0) pause();
      if (i > 0) if (i < 4) { see(i); if (sum > 5) break; w(sum); }
      sum += i;
    }
    return sum;
  }

  @Suspend static void refuse() { pause(); throw new ArithmeticException(); }

  @Suspend static String aroundHandlers(boolean waits) {
    try {
      refuse();
    } catch (ArithmeticException e) {
      see("caught");
    }
    if (waits) pause();
    try {
      if (!waits) pause();
    } finally {
      see("left");
    }
    Object text = waits ? "text" : 1;
    if (text instanceof String bound && !bound.isEmpty()) later(bound);
    return "" + text;
  }

  @Suspend static String arrays(int n) {
    byte[] small = {1, w((byte) n), 'a'};
    long[][] ragged = {{n++}, null, {w(n++), n++}, new long[w(2)]};
    Secret[] hidden = {new Secret(n), later(new Secret(n++)), null};
    Runnable[] later = {() -> see(small[1]), later(null)};
    later[0].run();
    Object[] mixed = {n, w(1.5f), w(true) ? 'c' : 0, new List<?>[] {later(List.of(n))}};
    return Arrays.deepToString(new Object[] {small, ragged, hidden, mixed});
  }

  @Suspend static void run() {
    see(skipping(6));
    see(aroundHandlers(true) + aroundHandlers(false));
    see(arrays(3));
  }
}
