package dev.costep.processor.lower;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.Tree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeParameter;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Writes what callers see of one suspending method: its entry and the builder of its task. */
final class Entries {
  private final Body body;
  private final Unit unit;
  private final ExecutableElement method;
  private final Registers own;
  private final List<TypeParameter> typeParameters;
  private final List<Local> declared = new ArrayList<>();

  /** The receiver, if there is one, and then the declared parameters. */
  private final List<Local> parameters = new ArrayList<>();

  /** Whether the method gets a case in the class that {@link Dispatch} writes. */
  private final boolean isRegistered;

  /** The field through which the entry finds overrides, once it has one. */
  private @Nullable Local overrides;

  Entries(Body body) {
    this.body = body;
    unit = body.unit;
    method = body.method;
    own = body.registers;
    typeParameters = body.view.inScope(body.tree);
    for (Tree parameter : body.tree.getParameters()) {
      declared.add(body.variables.local(parameter));
    }
    if (!Mirrors.isStatic(method)) {
      parameters.add(self());
    }
    parameters.addAll(declared);
    isRegistered = body.tree.getBody() != null && mayOverride() && Dispatch.needsCase(body);
  }

  /** Statements that return what {@code start} gives, once all that it launched has ended. */
  static Code inScope(Registers own, Code start) {
    return Code.of(
        "#.enterScope();\n# #;\ntry {\n  # = #;\n} catch (# #) {\n  # = #.failed(#, null);\n}\nreturn #.exitScope(#);",
        own.carrier(),
        Jdk.OBJECT,
        own.outcome(),
        own.outcome(),
        start,
        Jdk.THROWABLE,
        own.caught(),
        own.outcome(),
        own.carrier(),
        own.caught(),
        own.carrier(),
        own.outcome());
  }

  void write() {
    int first = unit.members.size();
    String name = method.getSimpleName().toString();
    boolean isOverridable = EntryNames.isOverridable(method);
    boolean initializes = Mirrors.isStatic(method) && unit.hasStaticState;
    boolean opensScope = body.cuts.opensScope(body.tree);
    Machine.Task task =
        new Machine.Task(
            body.view.of(result()),
            callee(unit.entries.of(method)),
            !isOverridable && !initializes && !opensScope);
    boolean hasTask = !method.getModifiers().contains(Modifier.PRIVATE);
    List<Member> entries = new ArrayList<>();
    Machine machine;
    if (body.tree.getBody() == null) {
      machine = Machines.taskOnly(body, name, parameters, task);
      entries.add(entry(unit.entries.of(method), isOverridable ? dispatch() : plainCall()));
    } else {
      machine = Machines.build(body, body.tree, name, parameters, hasTask ? task : null, this::cut);
      Code start =
          opensScope
              ? inScope(own, machine.start(parameters))
              : Code.of("return #;", machine.start(parameters));
      if (isOverridable) {
        entries.add(entry(unit.entries.of(method), dispatch()));
      } else if (initializes || !Mirrors.isStatic(method)) {
        start =
            Code.of(
                "#\n#",
                initializes
                    ? unit.classes.initialize(body, unit.owner)
                    : Code.of("#;", unit.nonNull(self())),
                start);
      }
      entries.add(entry(unit.entries.direct(method), start));
      if (isRegistered) {
        unit.dispatch.add(body, overrides);
      } else if (mayOverride()) {
        unit.dispatch.leaveToRuntime();
      }
    }
    if (hasTask) {
      entries.add(taskBuilder(machine));
    }
    unit.members.addAll(first, entries);
  }

  /** Even a final method may implement an interface that only a subclass brings in. */
  private boolean mayOverride() {
    if (Mirrors.isStatic(method) || method.getModifiers().contains(Modifier.PRIVATE)) {
      return false;
    }
    return !unit.owner.getModifiers().contains(Modifier.FINAL)
        || !unit.owner.getInterfaces().isEmpty()
        || !unit.types.isSameType(unit.owner.getSuperclass(), body.mirrors.object);
  }

  private void cut(StepBuilder steps) {
    BlockTree block = body.tree.getBody();
    if (!method.getModifiers().contains(Modifier.SYNCHRONIZED)) {
      new StatementCutter(body, steps).function(block);
      return;
    }
    steps.placement.keepAll();
    Code lock = Mirrors.isStatic(method) ? unit.classes.literal(body, unit.owner.asType()) : self();
    steps.add(
        new Instruction.Run(
            Code.of(
                "synchronized (#) #",
                lock,
                body.copier.outdented(block, () -> body.copier.copy(block))),
            body.jumps.completes(block)));
    steps.leave(Code.of("return null;"));
  }

  private Local self() {
    return body.variables.local(unit.tree);
  }

  private TypeMirror result() {
    return unit.accessible.nearest(body.mirrors.boxed(method.getReturnType()));
  }

  private Code callee(String name) {
    return Code.of("#.##", unit.steps, Code.angled(TypeParameter.variables(typeParameters)), name);
  }

  private Member entry(String name, Code code) {
    boolean isExposed =
        method.getModifiers().contains(Modifier.PUBLIC)
            || method.getModifiers().contains(Modifier.PROTECTED);
    List<Local> all = new ArrayList<>(parameters);
    all.add(0, own.carrier());
    return Member.Method.function(
        isExposed ? Set.of(Modifier.PUBLIC) : Set.of(),
        typeParameters,
        Jdk.OBJECT,
        name,
        all,
        code);
  }

  private Code dispatch() {
    overrides = new Local(Spi.OVERRIDES, unit.names.fresh(method.getSimpleName() + "$overrides"));
    unit.members.add(Member.Field.constant(overrides, Dispatch.overridesOf(body, isRegistered)));
    Local target = body.variables.fresh(Spi.INVOKER, "override");
    Code find = Code.of("# = #.find(#)", target, overrides, self());
    List<TypeRef> types = new ArrayList<>();
    for (Local each : declared) {
      types.add(each.type());
    }
    return Code.of(
        "#\nif (# != null) return #;\n#",
        body.tree.getBody() == null ? Code.of("# #;", Spi.INVOKER, find) : runOwn(target, find),
        target,
        new Shape(types, own.carrier()).call(target, self(), declared),
        plainCall());
  }

  /** Runs this very body if the receiver has no other, and else leaves what {@code find} gave. */
  private Code runOwn(Local target, Code find) {
    boolean hasInstances =
        !unit.owner.getModifiers().contains(Modifier.ABSTRACT)
            && !unit.owner.getKind().isInterface();
    return Code.of(
        "# #;\nif (#(#) == #.OWN) {\n  return #(#, #);\n}",
        Spi.INVOKER,
        target,
        hasInstances
            ? Code.of(
                "#.getClass() == # || ", self(), unit.classes.literal(body, unit.owner.asType()))
            : Code.empty(),
        find,
        Spi.OVERRIDES,
        callee(unit.entries.direct(method)),
        own.carrier(),
        Code.list(parameters));
  }

  /** Calls the method as plain Java, for an override that does not suspend. */
  private Code plainCall() {
    TypeMirror owner = unit.owner.asType();
    Operand receiver = Mirrors.isStatic(method) ? null : body.values.held(self(), owner);
    Selection selection =
        new Selection(body.tree, method, owner, body.reach.isOpen(method, owner), receiver, null);
    Calls.Call call =
        body.view.isHidden(method.asType()) || body.view.isHidden(owner) || !selection.isDirect()
            ? body.calls.pinned(selection, (ExecutableType) method.asType(), operands())
            : new Calls.Call(
                Code.of(
                    "##(#)",
                    body.selections.prefix(selection),
                    selection.name(),
                    Code.list(declared)),
                body.view.of(method.getReturnType()));
    Code returned = Calls.returnOutcome(own.carrier(), call.code(), call.result());
    // Whoever calls an entry catches all that it throws, so only javac needs this catch.
    return method.getThrownTypes().isEmpty() && selection.isDirect()
        ? returned
        : Code.of(
            "try {\n  #\n} catch (# #) {\n  return #.failed(#, null);\n}",
            returned,
            Jdk.THROWABLE,
            own.caught(),
            own.carrier(),
            own.caught());
  }

  private List<Operand> operands() {
    return body.tree.getParameters().stream()
        .map(each -> body.values.held(body.variables.local(each), body.index.type(each)))
        .toList();
  }

  /**
   * The factory could create the frame itself. But its class file would then name a member of this
   * class, and javac, meeting that file in a later build, would take this class for missing.
   */
  private Member taskBuilder(Machine machine) {
    TypeRef frame = machine.head().frame().with(TypeParameter.variables(typeParameters));
    List<Code> lines =
        new ArrayList<>(List.of(Code.of("# # = new #();", frame, own.frame(), frame)));
    for (Local each : parameters) {
      lines.add(Code.of("#.# = #;", own.frame(), each, each));
    }
    lines.add(Code.of("return #;", own.frame()));
    TypeRef task =
        body.view.isExact(result())
            ? Spi.CONTINUATION_TASK.with(List.of(body.view.of(result())))
            : Spi.CONTINUATION_TASK;
    return Member.Method.function(
        Set.of(),
        typeParameters,
        task,
        Names.taskMethod(method),
        parameters,
        Code.join("\n", lines));
  }
}
