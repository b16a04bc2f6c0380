package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The ways out of the statements that are being cut. A jump that passes a finally block is noted,
 * runs the block, and is taken up again after it, so that each block is written once.
 */
final class Exits {
  private final Body body;
  private final StepBuilder steps;
  private final Map<Tree, Exit> breaks = new HashMap<>();
  private final Map<Tree, Exit> continues = new HashMap<>();

  /** For each finally block around the current statement, the exits that pass it. */
  private final List<Map<Exit, Detour>> finallyBlocks = new ArrayList<>();

  /**
   * @param label null for a return
   * @param value takes what a yield gives
   * @param depth how many finally blocks lie around the destination
   */
  record Exit(@Nullable Label label, @Nullable Local value, int depth) {}

  /** Where an exit goes first, and what keeps its value while the finally block runs. */
  record Detour(Label label, @Nullable Local value) {}

  Exits(Body body, StepBuilder steps, Tree function) {
    this.body = body;
    this.steps = steps;
    breaks.put(function, new Exit(null, null, 0));
  }

  /** The label to place after {@code statement}, where its breaks or yields go. */
  Label after(Tree statement, @Nullable Local value) {
    Label label = new Label();
    breaks.put(statement, new Exit(label, value, finallyBlocks.size()));
    return label;
  }

  /** The label to place where {@code loop} continues. */
  Label again(Tree loop) {
    Label label = new Label();
    continues.put(loop, new Exit(label, null, finallyBlocks.size()));
    return label;
  }

  /** Whether the target of a jump has been cut, so that Java can no longer make the jump. */
  boolean isStep(Tree target) {
    return breaks.containsKey(target);
  }

  /** The statement that replaces {@code jump}. */
  Code take(Tree jump, Tree target, @Nullable Code value) {
    Exit exit = requireNonNull((jump instanceof ContinueTree ? continues : breaks).get(target));
    TypeMirror result = body.context().result;
    // The carrier holds one primitive, and code that runs after the return could use the carrier.
    if (value != null
        && exit.label() == null
        && finallyBlocks.isEmpty()
        && Mirrors.isPrimitive(result)
        && hasCleanUpAround(jump, target)) {
      return Code.of("return (#) (#);", body.view.of(result), value);
    }
    return take(exit, value);
  }

  private boolean hasCleanUpAround(Tree jump, Tree function) {
    return !body.index
        .enclosing(
            jump,
            each ->
                each.equals(function)
                    || (each instanceof TryTree attempt
                        && !body.cuts.isCut(attempt)
                        && (attempt.getFinallyBlock() != null
                            || !attempt.getResources().isEmpty())))
        .equals(function);
  }

  Code take(Exit exit, @Nullable Code value) {
    if (exit.depth() < finallyBlocks.size()) {
      Detour detour =
          finallyBlocks
              .get(finallyBlocks.size() - 1)
              .computeIfAbsent(
                  exit,
                  unused ->
                      new Detour(
                          new Label(),
                          value == null ? null : steps.variable(typeOf(exit), "result")));
      return jump(detour.label(), detour.value(), value);
    }
    if (exit.label() != null) {
      return jump(exit.label(), exit.value(), value);
    }
    return value == null
        ? Code.of("return null;")
        : Calls.returnOutcome(body.registers.carrier(), value, typeOf(exit));
  }

  private TypeRef typeOf(Exit exit) {
    return exit.value() != null ? exit.value().type() : body.view.of(body.context().result);
  }

  private static Code jump(Label label, @Nullable Local variable, @Nullable Code value) {
    Code jump = new Code.Jump(label, variable);
    return variable == null || value == null
        ? Code.of("{ # }", jump)
        : Code.of("{ # = #; # }", new Code.Store(variable), value, jump);
  }

  /** Adds steps that a finally block guards, and gives the exits that they take. */
  Map<Exit, Detour> passingFinally(Runnable action) {
    finallyBlocks.add(new LinkedHashMap<>());
    action.run();
    return finallyBlocks.remove(finallyBlocks.size() - 1);
  }
}
