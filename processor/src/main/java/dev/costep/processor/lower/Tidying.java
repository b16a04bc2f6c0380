package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Drops the steps that nothing reaches, joins those that nothing enters, and numbers the rest. */
final class Tidying {
  private Tidying() {}

  static List<Step> tidy(List<Step> built, Sizes sizes) {
    List<Step> steps = joined(withoutIdleJumps(reachable(built)), sizes);
    if (Guards.mark(steps)) {
      steps = joined(steps, sizes);
    }
    for (int i = 0; i < steps.size(); i++) {
      steps.get(i).label().assign(i);
    }
    return steps;
  }

  private static List<Step> joined(List<Step> steps, Sizes sizes) {
    Set<Label> entered = new HashSet<>();
    for (Step step : steps) {
      entered.addAll(step.targets());
      entered.add(step.handler());
    }
    List<Step> joined = new ArrayList<>();
    int size = 0;
    for (Step step : steps) {
      Step last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
      int own = sizes.of(step);
      if (last == null || entered.contains(step.label()) || last.await().isPresent()) {
        joined.add(step);
        size = own;
      } else if (last.instructions().isEmpty() && !isAfterWait(joined)) {
        joined.set(
            joined.size() - 1,
            new Step(last.label(), step.handler(), step.source(), step.instructions()));
        size = own;
      } else if (step.instructions().isEmpty()
          || (Objects.equals(last.handler(), step.handler()) && size + own < Sizes.PART)) {
        last.instructions().addAll(step.instructions());
        size += own;
      } else {
        joined.add(step);
        size = own;
      }
    }

    return joined;
  }

  private static boolean isAfterWait(List<Step> steps) {
    return steps.size() > 1 && steps.get(steps.size() - 2).await().isPresent();
  }

  private static List<Step> reachable(List<Step> steps) {
    Map<Label, Integer> positions = new HashMap<>();
    for (Step step : steps) {
      positions.put(step.label(), positions.size());
    }
    BitSet reached = new BitSet();
    Deque<Integer> open = new ArrayDeque<>(List.of(0));
    while (!open.isEmpty()) {
      int index = open.pop();
      if (!reached.get(index)) {
        reached.set(index);
        Step step = steps.get(index);
        for (Label label : step.targets()) {
          open.push(requireNonNull(positions.get(label)));
        }
        if (step.handler() != null) {
          open.push(requireNonNull(positions.get(step.handler())));
        }
        if (step.completes()) {
          open.push(index + 1);
        }
      }
    }
    List<Step> kept = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      if (reached.get(i)) {
        kept.add(steps.get(i));
      }
    }
    return kept;
  }

  /** A jump over nothing but empty steps might as well fall through. */
  private static List<Step> withoutIdleJumps(List<Step> steps) {
    for (int i = steps.size() - 2; i >= 0; i--) {
      List<Instruction> instructions = steps.get(i).instructions();
      if (!instructions.isEmpty()
          && instructions.get(instructions.size() - 1).code() instanceof Code.Jump jump) {
        int next = i + 1;
        while (next < steps.size() - 1
            && steps.get(next).instructions().isEmpty()
            && !steps.get(next).label().equals(jump.target())) {
          next++;
        }
        if (steps.get(next).label().equals(jump.target())) {
          instructions.remove(instructions.size() - 1);
        }
      }
    }
    return steps;
  }
}
