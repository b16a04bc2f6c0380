package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Local;
import dev.costep.processor.read.Names;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Takes the waits out of expressions. What is evaluated before a wait is saved in a variable, and
 * what is left of the expression can then be copied as if it had never suspended.
 *
 * <pre>
 * f(g(), load(x) + 1)   =>   saved = g(); outcome = load(x); | f(saved, value(outcome) + 1)
 * </pre>
 */
final class ExpressionCutter {

  private final Body body;
  private final StepBuilder steps;
  private final StatementCutter statements;
  final ConditionCutter conditions;

  /** An operand, and the type that it has by the time the next one is evaluated. */
  private record Slot(ExpressionTree tree, TypeMirror type) {}

  ExpressionCutter(Body body, StepBuilder steps, StatementCutter statements) {
    this.body = body;
    this.steps = steps;
    this.statements = statements;
    this.conditions = new ConditionCutter(body, steps, this);
  }

  /** Adds the steps of {@code tree}, and gives the rest of it, which must run next. */
  Code value(ExpressionTree tree, TypeMirror target) {
    return steps.releasingTemporaries(() -> {
      prepare(tree);
      return body.values.assigned(tree, target);
    });
  }

  /** Adds the steps of {@code tree}, after which it can be copied. */
  void prepare(@Nullable ExpressionTree tree) {
    if (tree == null || !body.cuts.isCut(tree)) {
      return;
    }
    if (tree instanceof MethodInvocationTree call) {
      call(call);
    } else if (tree instanceof NewClassTree creation) {
      creation(creation);
    } else if (tree instanceof NewArrayTree creation) {
      array(creation);
    } else if (tree instanceof BinaryTree binary) {
      binary(binary);
    } else if (tree instanceof ConditionalExpressionTree choice) {
      conditions.conditional(choice);
    } else if (tree instanceof SwitchExpressionTree) {
      Local result = steps.variable(body.view.of(body.index.type(tree)), "result");
      statements.select(tree, result);
      replace(tree, result);
    } else if (tree instanceof AssignmentTree assignment) {
      List<Slot> slots = new ArrayList<>(partsOf(TreeIndex.unwrap(assignment.getVariable())));
      slots.add(own(assignment.getExpression()));
      inOrder(tree, slots);
    } else if (tree instanceof CompoundAssignmentTree assignment
        && body.cuts.isCut(assignment.getExpression())) {
      compound(assignment);
    } else if (tree instanceof ArrayAccessTree) {
      inOrder(tree, partsOf(tree));
    } else if (Places.targetOf(tree) != null) {
      partsOf(requireNonNull(Places.targetOf(tree))).forEach(slot -> save(slot, tree));
    } else {
      for (Tree child : body.index.children(tree)) {
        if (body.cuts.isCut(child)) {
          prepare((ExpressionTree) child);
        }
      }
    }
  }

  /** As in Java, the array comes first and each element is stored as soon as it is known. */
  private void array(NewArrayTree creation) {
    List<? extends ExpressionTree> elements = creation.getInitializers();
    if (elements == null) {
      inOrder(creation, unboxed(creation.getDimensions()));
      return;
    }
    ArrayType type = (ArrayType) body.index.type(creation);
    Local array = steps.temporary(body.view.of(type));
    steps.assign(array, body.creations.sized(type, List.of(Code.of("#", elements.size()))));
    for (int i = 0; i < elements.size(); i++) {
      // Lets a long initializer be spread over methods.
      steps.place(new Label());
      steps.run(Code.of("#[#] = #;", array, i, value(elements.get(i), type.getComponentType())));
    }
    replace(creation, array);
  }

  /** Saves each operand before the last that suspends. */
  private void inOrder(Tree parent, List<Slot> slots) {
    int last = slots.size() - 1;
    while (last >= 0 && !body.cuts.isCut(slots.get(last).tree())) {
      last--;
    }
    for (int i = 0; i < last; i++) {
      save(slots.get(i), parent);
    }
    if (last >= 0) {
      prepare(slots.get(last).tree());
    }
  }

  private void save(Slot slot, Tree parent) {
    boolean unboxes =
        Mirrors.isPrimitive(slot.type()) && !Mirrors.isPrimitive(body.index.type(slot.tree()));
    if (unboxes || !body.values.isStable(slot.tree(), parent)) {
      save(slot.tree(), slot.type(), value(slot.tree(), slot.type()));
    }
  }

  private void save(ExpressionTree tree, TypeMirror type, Code value) {
    Local saved = steps.temporary(body.view.of(type));
    steps.assign(saved, value);
    body.looseness.replace(
        tree, body.values.held(type.getKind() == TypeKind.NULL ? Code.of("null") : saved, type));
  }

  void replace(ExpressionTree tree, Code value) {
    body.looseness.replace(tree, body.values.held(value, body.index.type(tree)));
  }

  private Slot own(ExpressionTree tree) {
    return new Slot(tree, body.places.typeOf(tree));
  }

  private List<Slot> unboxed(List<? extends ExpressionTree> trees) {
    return trees.stream()
        .map(each -> new Slot(each, body.mirrors.unboxed(body.index.type(each))))
        .toList();
  }

  /** What is evaluated of a field, an element or a method before it is used. */
  private List<Slot> partsOf(ExpressionTree target) {
    if (target instanceof ArrayAccessTree element) {
      return List.of(own(element.getExpression()), unboxed(List.of(element.getIndex())).get(0));
    }
    ExpressionTree receiver = body.selections.receiver(target);
    return receiver == null ? List.of() : List.of(own(receiver));
  }

  private List<Slot> arguments(
      ExecutableElement method,
      ExecutableType signature,
      List<? extends ExpressionTree> arguments) {
    List<TypeMirror> targets = body.calls.targets(method, signature, arguments);
    List<Slot> slots = new ArrayList<>();
    for (ExpressionTree argument : arguments) {
      slots.add(new Slot(argument, targets.get(slots.size())));
    }
    return slots;
  }

  private void call(MethodInvocationTree call) {
    List<Slot> slots = new ArrayList<>(partsOf(call.getMethodSelect()));
    slots.addAll(
        arguments(
            (ExecutableElement) body.index.element(call),
            body.calls.signature(call),
            call.getArguments()));
    if (!body.cuts.isWait(call)) {
      inOrder(call, slots);
      return;
    }
    Calls.Call entry =
        steps.releasingTemporaries(() -> {
          inOrder(call, slots);
          return body.calls.waitFor(call);
        });
    int position = body.source.end(call.getMethodSelect());
    steps.await(entry, body.source.line(position));
    Operand outcome =
        body.calls.outcome(
            body.values.isDiscarded(call)
                ? body.unit.types.getNoType(TypeKind.VOID)
                : body.index.type(call));
    body.looseness.replace(
        call,
        new Operand(body.copier.at(position, outcome.code()), outcome.type(), outcome.loose()));
  }

  /** Java checks the enclosing instance and initializes the class before any argument runs. */
  private void creation(NewClassTree creation) {
    ExpressionTree outer = creation.getEnclosingExpression();
    if (creation.getArguments().stream().noneMatch(body.cuts::isCut)) {
      prepare(outer);
      return;
    }
    ExecutableElement constructor = body.creations.constructor(creation);
    TypeElement type = Mirrors.ownerOf(constructor);
    if (!Names.packageOf(type).startsWith("java.")) {
      steps.run(
          body.copier.at(body.source.start(creation), body.unit.classes.initialize(body, type)));
    }
    if (outer != null) {
      save(outer, own(outer).type(), body.unit.nonNull(value(outer, own(outer).type())));
    }
    inOrder(
        creation,
        arguments(constructor, body.creations.signature(creation), creation.getArguments()));
  }

  private void binary(BinaryTree binary) {
    ExpressionTree left = binary.getLeftOperand();
    ExpressionTree right = binary.getRightOperand();
    if (conditions.isShortCircuit(binary)) {
      conditions.shortCircuit(binary);
      return;
    }
    TypeMirror type = own(left).type();
    boolean comparesReferences =
        (binary.getKind() == Tree.Kind.EQUAL_TO || binary.getKind() == Tree.Kind.NOT_EQUAL_TO)
            && !Mirrors.isPrimitive(body.index.type(right));
    boolean concatenates = Mirrors.isString(body.index.type(binary));
    // Each operand of a concatenation becomes text before the next one is evaluated.
    if (concatenates && body.cuts.isCut(right) && needsToString(type)) {
      save(left, body.index.type(binary), Code.of("\"\" + (#)", value(left, type)));
      prepare(right);
    } else {
      inOrder(
          binary,
          List.of(
              new Slot(
                  left, concatenates || comparesReferences ? type : body.mirrors.unboxed(type)),
              own(right)));
    }
  }

  private boolean needsToString(TypeMirror type) {
    return !Mirrors.isString(type) && !Mirrors.isPrimitive(body.mirrors.unboxed(type));
  }

  private void compound(CompoundAssignmentTree assignment) {
    ExpressionTree target = TreeIndex.unwrap(assignment.getVariable());
    partsOf(target).forEach(slot -> save(slot, assignment));
    Places.Place place = body.places.of(target);
    Code old = place.read();
    VariableTree variable = body.index.variable(target);
    TypeMirror type = body.places.typeOf(target);
    if (needsToString(type)) {
      Local saved = steps.temporary(body.view.of(body.mirrors.named("java.lang.String")));
      steps.assign(saved, Code.of("\"\" + #", old));
      old = saved;
    } else if (variable == null
        || !Mirrors.isPrimitive(type)
        || body.variables.isWrittenIn(variable, assignment.getExpression())) {
      Local saved = steps.temporary(body.view.of(body.mirrors.unboxed(type)));
      steps.assign(saved, old);
      old = saved;
    }
    prepare(assignment.getExpression());
    Code store = body.places.store(assignment, place, body.places.combine(assignment, old));
    replace(
        assignment,
        body.copier.at(
            body.source.start(assignment),
            body.values.isDiscarded(assignment) ? store : Code.of("(#)", store)));
  }
}
