package dev.costep.processor.emit;

import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.TypeRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the statements that let go of dead variables. Many can die on each of many paths, so a
 * split machine clears each run of neighbors with one call, to keep its size linear.
 */
final class Releases {
  private static final String METHOD = "release$";
  private static final int SHORTEST_RUN = 4;

  private final Machine machine;
  private final List<Local> references;
  private final Map<Local, Integer> positions = new HashMap<>();

  Releases(Machine machine) {
    this.machine = machine;
    references =
        machine.isSplit()
            ? machine.saved().stream()
                .filter(each -> !(each.type() instanceof TypeRef.Primitive))
                .toList()
            : List.of();
    references.forEach(each -> positions.put(each, positions.size()));
  }

  void write(List<Local> dead, Listing out) {
    for (int from = 0, to = 0; from < dead.size(); from = to) {
      int first = positions.getOrDefault(dead.get(from), -1);
      to = from + 1;
      while (first >= 0
          && to < dead.size()
          && positions.getOrDefault(dead.get(to), -1) == first + to - from) {
        to++;
      }
      if (to - from < SHORTEST_RUN) {
        for (Local each : dead.subList(from, to)) {
          out.line("# = null;", each);
        }
      } else {
        out.line("#.#(#, #);", machine.registers().frame(), METHOD, first, first + to - from);
      }
    }
  }

  /** Writes the frame's method that clears a run, if the machine can have one. */
  void writeMethod(Listing out) {
    if (references.size() >= SHORTEST_RUN) {
      out.line("")
          .open("void #(int from, int to) {", METHOD)
          .open("for (int i = from; i < to; i++) switch (i) {");
      for (int i = 0; i < references.size(); i++) {
        out.line("case # -> this.# = null;", i, references.get(i));
      }
      out.close().close();
    }
  }
}
