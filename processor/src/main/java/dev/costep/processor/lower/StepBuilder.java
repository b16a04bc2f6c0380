package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Step;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects the steps and the variables of one machine. */
final class StepBuilder {
  private final Body body;
  private final List<Step> steps = new ArrayList<>();
  private final Set<Local> parameters;
  private final Set<Local> variables = new LinkedHashSet<>();
  private final Map<TypeRef, Deque<Local>> freeTemporaries = new HashMap<>();
  private final List<Local> busyTemporaries = new ArrayList<>();
  private @Nullable Label handler;

  /** The method, lambda or method reference that this is the machine of. */
  final Tree function;

  final Placement placement;
  final Exits exits;

  /** The innermost statement that is being cut. */
  Tree statement;

  StepBuilder(Body body, Tree function, List<Local> parameters) {
    this.body = body;
    this.function = function;
    this.parameters = Set.copyOf(parameters);
    statement = function;
    placement = new Placement(body, function);
    exits = new Exits(body, this, function);
    steps.add(new Step(new Label(), null, body.source.placeOf(function), new ArrayList<>()));
  }

  List<Step> steps() {
    return steps;
  }

  List<Local> variables() {
    return List.copyOf(variables);
  }

  boolean holds(Local local) {
    return variables.contains(local) || parameters.contains(local);
  }

  /** Makes one of the user's locals a variable of the machine. */
  Local hoist(VariableTree variable) {
    Local local = body.variables.local(variable);
    variables.add(local);
    return local;
  }

  Local variable(TypeRef type, String name) {
    Local local = body.variables.fresh(type, name);
    variables.add(local);
    return local;
  }

  /** A variable that is used again once {@link #releasingTemporaries} ends. */
  Local temporary(TypeRef type) {
    Local free = freeTemporaries.computeIfAbsent(type, unused -> new ArrayDeque<>()).poll();
    Local local = free != null ? free : variable(type, "saved");
    busyTemporaries.add(local);
    return local;
  }

  /** Runs {@code action}, whose result must be used before another temporary is assigned. */
  <T> T releasingTemporaries(Supplier<T> action) {
    int before = busyTemporaries.size();
    T result = action.get();
    while (busyTemporaries.size() > before) {
      Local local = busyTemporaries.remove(busyTemporaries.size() - 1);
      requireNonNull(freeTemporaries.get(local.type())).push(local);
    }
    return result;
  }

  /** Begins the step that {@code label} names. */
  void place(Label label) {
    steps.add(new Step(label, handler, body.source.placeOf(statement), new ArrayList<>()));
  }

  /** Adds steps whose exceptions go to {@code inner}. */
  void guardedBy(Label inner, Runnable action) {
    Label outer = handler;
    handler = inner;
    place(new Label());
    action.run();
    handler = outer;
  }

  void run(Code statements) {
    add(new Instruction.Run(statements, true));
  }

  /** Adds statements that cannot complete normally. */
  void leave(Code statements) {
    add(new Instruction.Run(statements, false));
  }

  void assign(Local target, Code value) {
    add(new Instruction.Assign(target, value));
  }

  void jump(Label target) {
    leave(new Code.Jump(target, null));
  }

  /** Jumps to {@code target} if {@code condition} has the value {@code when}. */
  void jumpIf(Code condition, boolean when, Label target) {
    Code opposite = Code.of("!(#)", condition);
    Code branch = Code.of("if (#) { # }", when ? condition : opposite, new Code.Jump(target, null));
    add(new Instruction.Branch(branch, when ? opposite : condition, target));
  }

  void await(Calls.Call call, int line) {
    add(new Instruction.Await(call.code(), call.result(), line, List.of()));
    place(new Label());
  }

  void add(Instruction instruction) {
    if (!steps.get(steps.size() - 1).completes()) {
      place(new Label());
    }
    steps.get(steps.size() - 1).instructions().add(instruction);
  }
}
