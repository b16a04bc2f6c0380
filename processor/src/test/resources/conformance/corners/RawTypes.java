// Raw types and unchecked calls erase signatures, and polluted heaps fail where javac casts.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

@SuppressWarnings({"rawtypes", "unchecked"})
class RawTypes<T extends Number> {
  private T value;
  private List<String> names = new ArrayList<>(List.of("n"));

  @Suspend T get(List<T> from) { return later(from).get(0); }
  @Suspend private List<String> names() { pause(); return names; }
  static <E> E head(List<E> list, int at) { return list.get(at); }
  @Suspend static <E> E polluted(Object value) { pause(); return (E) value; }
  @Suspend static String returned(List<String> list, int how) {
    if (w(how) == 0) return list.get(0);
    return how == 1 ? list.get(0) : "";
  }

  @Suspend static void run() {
    List raw = new ArrayList(List.of(1));
    raw.add(later("two"));
    for (Object each : raw) see(later(each));
    RawTypes owner = new RawTypes();
    owner.value = later(3);
    Number got = owner.get(raw);
    all(got, owner.names().get(0), owner.names.add(w(1)), head(raw, w(1)));
    List<String> strings = later(raw);
    Object fine = strings.get(w(0));
    see(fine);
    try { String bad = strings.get(w(0)); see("unreached " + bad); } catch (ClassCastException e) { see("assignment"); }
    try { for (String each : strings) see(later(each)); } catch (ClassCastException e) { see("loop"); }
    try { for (Object each : strings) see(later(each)); } catch (ClassCastException e) { see("unreached"); }
    try { see(RawTypes.<String>polluted(1).length()); } catch (ClassCastException e) { see("receiver"); }
    for (int how = 0; how < 2; how++) try { returned(strings, how); } catch (ClassCastException e) { see("return"); }
    RawTypes.<String>polluted(1);
    Object unchecked = RawTypes.<String>polluted(2);
    see(unchecked);
    Comparable comparable = later("a");
    see(comparable.compareTo(later("b")));
    List<String>[] lists = new List[w(1)];
    lists[w(0)] = List.of("x");
    see(lists);
  }
}
