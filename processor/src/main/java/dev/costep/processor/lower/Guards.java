package dev.costep.processor.lower;

import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Step;
import java.util.List;

/**
 * Keeps a branch around one wait from going through the switch, which the JIT takes for a loop.
 *
 * <pre>
 * case 0: if (!c) jump 2; wait;        case 0: if (c) { wait; } else outcome = null;
 * case 1: check(outcome);         =&gt;   case 1: check(outcome); rest;
 * case 2: rest;
 * </pre>
 */
final class Guards {
  private Guards() {}

  /** Turns such branches into guards, and says whether there were any. */
  static boolean mark(List<Step> steps) {
    boolean found = false;
    for (int i = 0; i + 2 < steps.size(); i++) {
      Step step = steps.get(i);
      Step resumed = steps.get(i + 1);
      if (step.await().isPresent()
          && resumed.instructions().size() == 1
          && resumed.instructions().get(0) instanceof Instruction.Check) {
        for (var each = step.instructions().listIterator(); each.hasNext(); ) {
          if (each.next() instanceof Instruction.Branch branch
              && branch.target().equals(steps.get(i + 2).label())) {
            each.set(new Instruction.Guard(branch.stays(), resumed.label()));
            found = true;
          }
        }
      }
    }
    return found;
  }
}
