package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Reads and assigns variables, fields and array elements.
 *
 * <pre>
 * level += n   =>   level$set(self, (byte) (level$get(self) + (n)))     if level is private
 * </pre>
 */
final class Places {
  private final Body body;

  /**
   * Something that can be assigned.
   *
   * @param write gives an assignment or a call, whose value has the type {@code written}
   */
  record Place(Code read, UnaryOperator<Code> write, TypeRef written) {}

  Places(Body body) {
    this.body = body;
  }

  /** What {@code tree} assigns or increments, if it does. */
  static @Nullable ExpressionTree targetOf(Tree tree) {
    if (tree instanceof AssignmentTree assignment) {
      return TreeIndex.unwrap(assignment.getVariable());
    }
    if (tree instanceof CompoundAssignmentTree assignment) {
      return TreeIndex.unwrap(assignment.getVariable());
    }
    return switch (tree.getKind()) {
      case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT ->
          TreeIndex.unwrap(((UnaryTree) tree).getExpression());
      default -> null;
    };
  }

  /** Whether {@code target} is read and written by calls or through casts. */
  boolean isIndirect(ExpressionTree target) {
    if (body.reach.member(target) == null) {
      return body.patterns.boxOf(body.index.variable(target)) != null;
    }
    ExpressionTree receiver = body.selections.receiver(target);
    return !body.reach.isOfArray(target)
        && (!body.reach.isDirect(target)
            || body.reach.isOfHiddenInstance(target)
            || body.looseness.isLoose(target)
            || (receiver != null && body.looseness.isLoose(receiver)));
  }

  /** The type of what {@code target} holds, before any capture. */
  TypeMirror typeOf(ExpressionTree target) {
    return body.index.type(Objects.<Tree>requireNonNullElse(body.index.variable(target), target));
  }

  Place of(ExpressionTree target) {
    if (isIndirect(target) && body.index.variable(target) == null) {
      return field(body.selections.select(target), typeOf(target));
    }
    Code read = body.copier.copy(target);
    Local box = body.patterns.boxOf(body.index.variable(target));
    if (box != null) {
      return new Place(
          read,
          value -> Code.of("#.value = (#) #", box, body.view.of(typeOf(target)), value),
          Jdk.OBJECT);
    }
    VariableTree variable = body.index.variable(target);
    Code store =
        variable != null && body.variables.read(variable, target) instanceof Local local
            ? new Code.Store(local)
            : read;
    return new Place(read, value -> Code.of("# = #", store, value), body.view.of(typeOf(target)));
  }

  private Place field(Selection field, TypeMirror type) {
    if (field.isDirect()) {
      Code name = Code.of("##", body.selections.pinnedPrefix(field), field.name());
      TypeRef erased = body.view.erased(field.member().asType());
      UnaryOperator<Code> fit =
          value ->
              erased instanceof TypeRef.Primitive || !body.selections.canErase(field)
                  ? value
                  : Values.force(body.values.typed(type, value), erased);
      boolean isPlain = body.view.of(type).equals(erased);
      return new Place(
          body.values.restore(name, erased, type),
          value -> Code.of("# = #", name, isPlain ? value : fit.apply(value)),
          erased);
    }
    Handles handles = body.unit.handles;
    Handles.Bridge getter = handles.getter(body, field);
    Code read =
        body.values.restore(
            getter.invoke(body, field, field.withReceiver(List.of()), null), getter.result(), type);
    return new Place(
        read,
        value ->
            handles.setter(body, field).invoke(body, field, field.withReceiver(List.of()), value),
        getter.result());
  }

  /** Copies an assignment, a compound assignment, an increment or a decrement. */
  Code update(ExpressionTree tree) {
    ExpressionTree target = requireNonNull(targetOf(tree));
    if (tree instanceof AssignmentTree assignment) {
      return assign(assignment, target);
    }
    if (!isIndirect(target)) {
      return body.copier.splice(tree);
    }
    List<Code> before = new ArrayList<>();
    ExpressionTree receiver = body.selections.receiver(target);
    if (receiver != null && !body.values.isStable(receiver, tree)) {
      Local once = body.variables.fresh(body.index.type(receiver), "target");
      before.add(
          Code.of(
              "# # = #;",
              once.type(),
              once,
              body.values.assigned(receiver, body.index.type(receiver))));
      body.looseness.replace(receiver, body.values.held(once, body.index.type(receiver)));
    }
    Place place = of(target);
    boolean givesOldValue =
        (tree.getKind() == Tree.Kind.POSTFIX_INCREMENT
                || tree.getKind() == Tree.Kind.POSTFIX_DECREMENT)
            && !body.values.isDiscarded(tree);
    if (givesOldValue) {
      Local old = body.variables.fresh(typeOf(target), "old");
      before.add(
          Code.of(
              "# # = #; #;",
              old.type(),
              old,
              place.read(),
              place.write().apply(combine(tree, old))));
      return body.values.sequence(before, old, tree);
    }
    Code update = store(tree, place, combine(tree, place.read()));
    return before.isEmpty() ? update : body.values.sequence(before, update, tree);
  }

  private Code assign(AssignmentTree assignment, ExpressionTree target) {
    ExpressionTree value = assignment.getExpression();
    if (body.reach.member(target) != null
        && !body.reach.isOfArray(target)
        && body.looseness.isLoose(value)
        && !body.view.isExact(typeOf(target))) {
      return store(
          assignment,
          field(body.selections.select(target), typeOf(target)),
          body.values.assigned(value, typeOf(target)));
    }
    Place place = of(target);
    Code code = body.values.assigned(value, typeOf(target));
    return store(
        assignment,
        place,
        isIndirect(target) ? body.values.narrowed(value, typeOf(target), code) : code);
  }

  /** Writes {@code value}, as the expression that replaces {@code tree}. */
  Code store(ExpressionTree tree, Place place, Code value) {
    Code write = place.write().apply(value);
    TypeMirror type = typeOf(requireNonNull(targetOf(tree)));
    return body.values.isDiscarded(tree) || place.written().equals(body.view.of(type))
        ? write
        : body.values.restore(Code.of("(#)", write), place.written(), type);
  }

  /** The value that a compound assignment or an increment makes of {@code old}. */
  Code combine(ExpressionTree tree, Code old) {
    TypeMirror type = body.mirrors.unboxed(typeOf(requireNonNull(targetOf(tree))));
    Code right =
        tree instanceof CompoundAssignmentTree assignment
            ? body.values.operand(assignment.getExpression()).code()
            : Code.of("1");
    Code value = Code.of("# # #", old, operator(tree.getKind()), right);
    return mayNarrow(tree, type)
        ? Code.of("(#) (#)", body.view.of(type), value)
        : Code.of("(#)", value);
  }

  private boolean mayNarrow(ExpressionTree update, TypeMirror type) {
    TypeKind right =
        update instanceof CompoundAssignmentTree assignment
            ? body.mirrors.unboxed(body.index.type(assignment.getExpression())).getKind()
            : TypeKind.INT;
    boolean isPromoted = type.getKind() == TypeKind.INT || type.getKind() == TypeKind.LONG;
    return Mirrors.isPrimitive(type)
        && !(isPromoted && (right == TypeKind.INT || right == type.getKind()));
  }

  private static String operator(Tree.Kind kind) {
    return switch (kind) {
      case PLUS_ASSIGNMENT, PREFIX_INCREMENT, POSTFIX_INCREMENT -> "+";
      case MINUS_ASSIGNMENT, PREFIX_DECREMENT, POSTFIX_DECREMENT -> "-";
      case MULTIPLY_ASSIGNMENT -> "*";
      case DIVIDE_ASSIGNMENT -> "/";
      case REMAINDER_ASSIGNMENT -> "%";
      case AND_ASSIGNMENT -> "&";
      case OR_ASSIGNMENT -> "|";
      case XOR_ASSIGNMENT -> "^";
      case LEFT_SHIFT_ASSIGNMENT -> "<<";
      case RIGHT_SHIFT_ASSIGNMENT -> ">>";
      default -> ">>>";
    };
  }
}
