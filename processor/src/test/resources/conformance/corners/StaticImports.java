// Names come from static imports, inherited members and classes that a static field's name hides.
package corners;

import static java.lang.Integer.*;
import static java.util.Map.Entry;
import static java.util.Map.entry;
import static java.util.concurrent.TimeUnit.SECONDS;
import static probe.Probe.*;

import dev.costep.*;
import java.sql.Date;
import java.util.*;

class StaticImports extends AbstractMap<String, Integer> {
  static final StringBuilder Math = new StringBuilder("field");

  static class Quiet { static int touched = note(1); static void call() { see("call"); } static final int FIXED = 3; }

  @Override public Set<Entry<String, Integer>> entrySet() { return Set.of(entry("k", 1)); }

  @Suspend void own() throws CloneNotSupportedException {
    SimpleEntry<String, Integer> inherited = new SimpleEntry<>(later("a"), size());
    Entry<String, Integer> imported = entry(later("b"), parseInt("2"));
    all(inherited, imported, later(super.get("k")), containsKey(later("k")));
    try { clone(); } catch (CloneNotSupportedException e) { see(w(1)); }
  }

  @SuppressWarnings("static")
  @Suspend static void run() throws Exception {
    Date date = new Date(w(0L));
    java.util.Date other = later(new java.util.Date(1));
    all(max(w(1), MAX_VALUE), SECONDS.toMillis(w(2)), Math.append(w(1)).length(), java.lang.Math.abs(w(-1)), date.before(other));
    Quiet none = null;
    see(later(none).FIXED);
    note(none).touched += w(2);
    later(none).call();
    new StaticImports().own();
  }
}
