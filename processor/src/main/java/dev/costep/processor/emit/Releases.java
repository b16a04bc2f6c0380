package dev.costep.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
        machine.saved().stream()
            .filter(each -> machine.isSplit() && !(each.type() instanceof TypeRef.Primitive))
            .toList();
    references.forEach(each -> positions.put(each, positions.size()));
  }

  List<Code> statements(List<Local> dead) {
    List<Code> statements = new ArrayList<>();
    for (int from = 0, to = 0; from < dead.size(); from = to) {
      int first = positions.getOrDefault(dead.get(from), -1);
      to = from + 1;
      while (first >= 0
          && to < dead.size()
          && positions.getOrDefault(dead.get(to), -1) == first + to - from) {
        to++;
      }
      if (to - from < SHORTEST_RUN) {
        dead.subList(from, to).forEach(each -> statements.add(Code.of("# = null;", each)));
      } else {
        statements.add(
            Code.of("#.#(#, #);", machine.registers().frame(), METHOD, first, first + to - from));
      }
    }
    return statements;
  }

  /** The frame's method that clears a run, if the machine can have one. */
  Optional<MethodSpec> method() {
    if (references.size() < SHORTEST_RUN) {
      return Optional.empty();
    }
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(METHOD)
            .addParameter(int.class, "from")
            .addParameter(int.class, "to");
    method.beginControlFlow("for (int i = from; i < to; i++)").beginControlFlow("switch (i)");
    references.forEach(
        each -> method.addStatement("case $L -> this.$L = null", positions.get(each), each.name()));
    return Optional.of(method.endControlFlow().endControlFlow().build());
  }
}
