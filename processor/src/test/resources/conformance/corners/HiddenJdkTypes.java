// Inference gives types that belong to another package and are not public there.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;
import java.util.concurrent.*;

class HiddenJdkTypes {
  @Suspend static void run() {
    CharSequence either = w(true) ? new StringBuilder("builder") : new StringBuffer("buffer");
    var both = List.of(new StringBuilder("a"), new StringBuffer("b"));
    pause();
    all(either, both, both.size(), later(both).get(0));
    var mixed = Arrays.asList(1, 2.0, later(3L));
    for (var each : mixed) see(w(each.intValue()) + each.toString());
    var containers = List.of(new ArrayList<>(List.of(1)), new TreeSet<>(List.of(2)));
    for (var each : containers) { pause(); each.add(w(5)); see(each); }
    var units = w(false) ? TimeUnit.DAYS : Thread.State.NEW;
    pause();
    see(units.name() + units.ordinal());
    var keys = ConcurrentHashMap.<String>newKeySet();
    keys.add(later("key"));
    see(keys.size() + new StringBuilder("xyz").charAt(w(1)));
    var type = later("text").getClass();
    pause();
    see(type.cast("cast").length());
  }
}
