package dev.costep.processor.emit;

import dev.costep.processor.read.StepClass;
import dev.costep.processor.read.StepClass.Step;
import dev.costep.processor.read.Transitions.Transition;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a step class as a Mermaid state diagram. */
public final class Diagram {
  private static final String COMPUTED = "computed";

  private Diagram() {}

  /** The diagram's text, with one arrow for each different transition of a step. */
  public static String of(StepClass steps, Function<Step, List<Transition>> transitions) {
    Set<String> states = new LinkedHashSet<>();
    Set<String> arrows = new LinkedHashSet<>(List.of("[*] --> " + state(0)));
    for (Step step : steps.steps()) {
      String label = step.number() + " " + step.method().getSimpleName();
      states.add("state \"" + label + "\" as " + state(step.number()));
    }
    for (Step step : steps.steps()) {
      for (Transition transition : transitions.apply(step)) {
        String target =
            transition.isEnding()
                ? "[*]"
                : transition.target().map(Diagram::state).orElse(COMPUTED);
        if (target.equals(COMPUTED)) {
          states.add("state \"a computed step\" as " + COMPUTED);
        }
        arrows.add(state(step.number()) + " --> " + target + ": " + transition.verb());
      }
    }
    return Stream.concat(states.stream(), arrows.stream())
        .collect(Collectors.joining("\n  ", "stateDiagram-v2\n  ", "\n"));
  }

  /** Mermaid takes no minus sign in a state's name. */
  private static String state(int number) {
    return "s" + Integer.toString(number).replace('-', '_');
  }
}
