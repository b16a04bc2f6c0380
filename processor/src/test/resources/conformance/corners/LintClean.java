// What the source suppresses, or never raises, is not raised by the generated code.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

@SuppressWarnings("try")
class LintClean {
  @Deprecated static class Old { @Deprecated(forRemoval = true) static int gone() { return 1; } }
  static class Interruptible implements AutoCloseable { @Override public void close() throws Exception { see("close"); } }

  @Deprecated @Suspend static Old old() { pause(); return new Old(); }
  @Deprecated(forRemoval = true) @Suspend static int doomed() { return w(1); }
  @SafeVarargs @Suspend static <T> int count(List<T>... lists) { return w(lists.length); }
  @SafeVarargs @Suspend private <T> int own(T... items) { return w(items.length); }
  @SuppressWarnings("strictfp") @Suspend static strictfp double exact(double d) { return w(d) * 2; }

  @SuppressWarnings({"removal", "deprecation", "divzero", "finally", "empty", "cast", "synchronization", "serial"})
  @Suspend static int noisy() {
    Old old = old();
    if (w(false));
    Integer lock = (Integer) later(Old.gone() + doomed());
    synchronized (lock) { see(old != null); }
    see(new ArrayList<String>() {}.size());
    try { return w(1) / 0; } finally { return new Integer(w(2)); }
  }

  @Suspend static void run() throws Exception {
    try (var unused = new Interruptible()) { pause(); }
    all(noisy(), count(List.of(1), later(List.of(2))), new LintClean().own(List.of("a")), exact(1));
  }
}
