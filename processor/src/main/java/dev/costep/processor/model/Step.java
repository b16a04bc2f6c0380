package dev.costep.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One case of a machine's switch. It falls into the next unless its last instruction says not.
 *
 * @param handler where an exception thrown in this step goes; null if it ends the machine
 * @param source where the user finds the step's code: a file and line, or a method
 */
public record Step(
    Label label, @Nullable Label handler, String source, List<Instruction> instructions) {
  /** Whether control can run off the end of this step. */
  public boolean completes() {
    return instructions.isEmpty() || instructions.get(instructions.size() - 1).completes();
  }

  /** The wait that ends this step, if one does. */
  public Optional<Instruction.Await> await() {
    return !instructions.isEmpty()
            && instructions.get(instructions.size() - 1) instanceof Instruction.Await await
        ? Optional.of(await)
        : Optional.empty();
  }

  /** Whether this step and the one before it are a loop of their own. */
  public boolean repeats() {
    return !instructions.isEmpty()
        && instructions.get(instructions.size() - 1) instanceof Instruction.Repeat;
  }

  /** The labels that this step jumps to. */
  public List<Label> targets() {
    List<Label> targets = new ArrayList<>();
    for (Instruction instruction : instructions) {
      targets.addAll(instruction.code().targets());
    }
    return targets;
  }
}
