// The head of a small loop is written twice, and a parameter that never changes is saved once.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

class TightLoops {
  @Suspend static int changing(int left, String word, int[] kept) {
    while (left-- > 0) {
      word += left;
      pause();
      kept[0]++;
    }
    see(word);
    return left + kept[0];
  }

  @Suspend static void bindings(List<Object> items) {
    for (Iterator<Object> each = items.iterator(); each.hasNext(); ) {
      inner: { if (each.next() instanceof String text) { see(text); break inner; } see("other"); }
      pause();
      inner: { if (items.get(0) instanceof String text) { see(text); break inner; } }
    }
  }

  @Suspend static int classes() {
    Set<Class<?>> seen = new HashSet<>();
    for (int i = 0; i < 3; i++) {
      seen.add(new Object() {}.getClass());
      pause();
    }
    return seen.size();
  }

  @Suspend static void run() {
    see(changing(3, "a", new int[1]));
    bindings(List.of("b", 1, "c"));
    see(classes());
  }
}
