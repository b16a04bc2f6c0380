package dev.costep.processor.lower;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Step;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the variables that a frame must keep, and those that each wait can let go. A variable is
 * <em>live</em> where it may still be read, and <em>dirty</em> where it may hold a value.
 */
final class Liveness {
  private final List<Step> steps;
  private final List<Local> variables;
  private final Map<Local, Integer> numbers = new HashMap<>();
  private final List<BitSet> live = new ArrayList<>();
  private final List<BitSet> dirty = new ArrayList<>();
  private final List<List<Effect>> effects = new ArrayList<>();

  /**
   * What one instruction does. Jumps are by target step, with the variable that each stores or -1.
   */
  private record Effect(BitSet reads, BitSet mentions, int overwrites, List<Edge> jumps) {}

  private record Edge(int step, int stored) {}

  /** The steps must be numbered. The first {@code parameters} variables begin with a value. */
  Liveness(List<Step> steps, List<Local> variables, int parameters) {
    this.steps = steps;
    this.variables = variables;
    for (Local each : variables) {
      numbers.put(each, numbers.size());
    }
    for (Step step : steps) {
      List<Effect> inOrder = new ArrayList<>();
      for (Instruction instruction : step.instructions()) {
        inOrder.add(effect(instruction));
      }
      effects.add(inOrder);
      live.add(new BitSet());
      dirty.add(new BitSet());
    }
    dirty.get(0).set(0, parameters);
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int i = steps.size() - 1; i >= 0; i--) {
        changed |= grow(live.get(i), liveBefore(i));
      }
    }
    changed = true;
    while (changed) {
      changed = false;
      for (int i = 0; i < steps.size(); i++) {
        changed |= spreadDirt(i);
      }
    }
  }

  private Effect effect(Instruction instruction) {
    Effect effect =
        new Effect(
            new BitSet(),
            new BitSet(),
            instruction instanceof Instruction.Assign assign ? number(assign.target()) : -1,
            new ArrayList<>());
    set(effect.mentions(), effect.overwrites());
    if (instruction instanceof Instruction.Guard guard) {
      effect.jumps().add(new Edge(guard.next().number(), -1));
    }
    for (Code part : instruction.code().leaves()) {
      if (part instanceof Local local) {
        set(effect.reads(), number(local));
        set(effect.mentions(), number(local));
      } else if (part instanceof Code.Store store) {
        set(effect.mentions(), number(store.variable()));
      } else if (part instanceof Code.Jump jump) {
        effect.jumps().add(new Edge(jump.target().number(), number(jump.stored())));
      } else if (part instanceof Code.StepOf step) {
        effect.jumps().add(new Edge(step.target().number(), -1));
      }
    }
    return effect;
  }

  private int number(@Nullable Local local) {
    return numbers.getOrDefault(local, -1);
  }

  private BitSet liveBefore(int index) {
    Step step = steps.get(index);
    BitSet now = step.completes() ? copy(live.get(index + 1)) : new BitSet();
    List<Effect> inOrder = effects.get(index);
    for (int i = inOrder.size() - 1; i >= 0; i--) {
      Effect effect = inOrder.get(i);
      clear(now, effect.overwrites());
      now.or(effect.reads());
      for (Edge jump : effect.jumps()) {
        BitSet there = copy(live.get(jump.step()));
        clear(there, jump.stored());
        now.or(there);
      }
    }
    if (step.handler() != null) {
      now.or(live.get(step.handler().number()));
    }
    return now;
  }

  private boolean spreadDirt(int index) {
    Step step = steps.get(index);
    BitSet now = copy(dirty.get(index));
    boolean changed = false;
    for (Effect effect : effects.get(index)) {
      now.or(effect.mentions());
      for (Edge jump : effect.jumps()) {
        changed |= grow(dirty.get(jump.step()), now);
      }
    }
    if (step.handler() != null) {
      changed |= grow(dirty.get(step.handler().number()), now);
    }
    if (step.await().isPresent()) {
      now.and(live.get(index + 1));
    }
    return (step.completes() && grow(dirty.get(index + 1), now)) || changed;
  }

  private BitSet dirtyAtEnd(int index) {
    BitSet now = copy(dirty.get(index));
    for (Effect effect : effects.get(index)) {
      now.or(effect.mentions());
    }
    return now;
  }

  /** The variables that hold a value that is needed after some wait, in the order given. */
  List<Local> needed() {
    BitSet needed = new BitSet();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i).await().isPresent()) {
        BitSet held = dirtyAtEnd(i);
        held.and(live.get(i + 1));
        needed.or(held);
      }
    }
    return variablesIn(needed);
  }

  private List<Local> variablesIn(BitSet set) {
    List<Local> found = new ArrayList<>();
    for (int i = set.nextSetBit(0); i >= 0; i = set.nextSetBit(i + 1)) {
      found.add(variables.get(i));
    }
    return found;
  }

  /** Has each wait clear those of {@code saved} that have died since the wait before it. */
  void release(Set<Local> saved) {
    for (int i = 0; i < steps.size(); i++) {
      List<Instruction> instructions = steps.get(i).instructions();
      Instruction.Await await = steps.get(i).await().orElse(null);
      if (await != null) {
        BitSet dead = dirtyAtEnd(i);
        dead.andNot(live.get(i + 1));
        List<Local> released = variablesIn(dead);
        released.removeIf(
            each -> !saved.contains(each) || each.type() instanceof TypeRef.Primitive);
        instructions.set(
            instructions.size() - 1,
            new Instruction.Await(await.code(), await.result(), await.line(), released));
      }
    }
  }

  private static boolean grow(BitSet set, BitSet more) {
    int before = set.cardinality();
    set.or(more);
    return set.cardinality() > before;
  }

  private static BitSet copy(BitSet set) {
    return (BitSet) set.clone();
  }

  private static void set(BitSet set, int variable) {
    if (variable >= 0) {
      set.set(variable);
    }
  }

  private static void clear(BitSet set, int variable) {
    if (variable >= 0) {
      set.clear(variable);
    }
  }
}
