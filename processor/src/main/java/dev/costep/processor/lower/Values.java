package dev.costep.processor.lower;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.YieldTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.NestingKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Fits values to the types that their uses need, where the types have had to change. */
final class Values {
  private final Body body;

  Values(Body body) {
    this.body = body;
  }

  /** Copies {@code tree} so that it has its own type wherever it is put. */
  Operand operand(ExpressionTree tree) {
    Operand replacement = body.looseness.replacement(tree);
    if (replacement != null) {
      return replacement;
    }
    TypeMirror type = body.index.type(tree);
    boolean loose = body.looseness.isLoose(tree);
    if (loose || !body.looseness.isPoly(tree)) {
      return new Operand(
          isPrimary(tree) ? body.copier.copy(tree) : new Code.Parenthesized(body.copier.copy(tree)),
          type,
          loose);
    }
    if (!body.view.isExact(type)) {
      // The compiler may give parentheses the type of their target, not that of their content.
      return tree instanceof ParenthesizedTree parentheses
          ? operand(parentheses.getExpression())
          : body.within(body.context().nested(true), () -> operand(tree));
    }
    Code code = body.copier.copy(tree);
    return new Operand(
        Functions.isFunction(tree) ? cast(code, body.view.of(type), false) : typed(type, code),
        type,
        false);
  }

  private boolean isPrimary(ExpressionTree tree) {
    return switch (tree.getKind()) {
      case IDENTIFIER,
          MEMBER_SELECT,
          METHOD_INVOCATION,
          PARENTHESIZED,
          ARRAY_ACCESS,
          NEW_CLASS,
          LAMBDA_EXPRESSION,
          MEMBER_REFERENCE ->
          true;
      default ->
          tree instanceof LiteralTree
              && !body.source
                  .between(body.source.start(tree), body.source.end(tree))
                  .startsWith("-");
    };
  }

  /** Gives {@code code} a target type, which a cast does not. */
  Code typed(TypeMirror type, Code code) {
    return Mirrors.isPrimitive(type)
        ? Code.of("((#) (#))", body.view.of(type), code)
        : Code.of("#.<#>typed(#)", Spi.OPERATORS, body.view.of(type), code);
  }

  /** Copies {@code tree} for an assignment to something whose type was {@code target}. */
  Code assigned(ExpressionTree tree, TypeMirror target) {
    boolean needsHelp =
        body.looseness.isLoose(tree)
            || (body.looseness.isPoly(tree)
                && !body.view.isExact(target)
                && body.looseness.isDisturbed(takerOf(tree)));
    return needsHelp && !Mirrors.isPrimitive(target)
        ? convert(operand(tree), body.view.of(target))
        : body.copier.copy(tree);
  }

  /** What is given the value of {@code tree}. */
  private Tree takerOf(ExpressionTree tree) {
    Tree parent = body.index.parent(tree);
    if (parent instanceof YieldTree) {
      return body.jumps.target(parent);
    }
    return parent instanceof CaseTree ? body.index.parent(parent) : parent;
  }

  /**
   * Makes the copy of {@code tree}, which could be assigned to {@code target}, fit for passing too.
   */
  Code narrowed(ExpressionTree tree, TypeMirror target, Code copy) {
    TypeMirror primitive = body.mirrors.unboxed(target);
    boolean mayNarrow =
        Mirrors.isPrimitive(primitive)
            && Mirrors.isPrimitive(body.index.type(tree))
            && body.index.type(tree).getKind() != primitive.getKind();
    if (mayNarrow || (Mirrors.isPrimitive(target) && body.looseness.isPoly(tree))) {
      return Code.of("(#) (#)", body.view.of(primitive), copy);
    }
    return body.looseness.isPoly(tree) ? typed(target, copy) : copy;
  }

  /** Whether {@code tree} has no effect, and the same value all through {@code during}. */
  boolean isStable(ExpressionTree tree, Tree during) {
    ExpressionTree inner = TreeIndex.unwrap(tree);
    VariableTree variable = body.index.variable(inner);
    return variable != null
        ? !body.variables.isWrittenIn(variable, during)
        : inner instanceof LiteralTree
            || inner instanceof LambdaExpressionTree
            || body.closures.isReceiverKeyword(inner)
            || body.constants.named(inner) != null
            || isInVariable(inner);
  }

  private boolean isInVariable(Tree tree) {
    Operand replacement = body.looseness.replacement(tree);
    return replacement != null && replacement.code() instanceof Local;
  }

  /** {@code value} with exactly the type {@code target}, which the user's types allow. */
  Code convert(Operand value, TypeRef target) {
    TypeMirror type = value.type();
    boolean hasIt =
        value.code() instanceof Local variable
            ? variable.type().equals(target)
            : type.getKind() != TypeKind.NULL
                && !value.loose()
                && body.view.isExact(type)
                && body.view.of(type).equals(target);
    if (hasIt) {
      return value.code();
    }
    boolean isUpcast =
        type.getKind() == TypeKind.DECLARED
            && body.view.canName(type)
            && Mirrors.classOf(type).getNestingKind() != NestingKind.ANONYMOUS;
    return cast(
        value.code(), target, value.loose() && !isUpcast && !(target instanceof TypeRef.Primitive));
  }

  /** {@code value} as the erasure of a parameter or owner, with every bound that it must meet. */
  Code erase(Operand value, TypeMirror declared) {
    TypeMirror bound = declared;
    while (bound.getKind() == TypeKind.TYPEVAR) {
      bound = ((TypeVariable) bound).getUpperBound();
    }
    List<TypeRef> bounds = new ArrayList<>();
    for (TypeMirror each : Mirrors.bounds(bound)) {
      if (bounds.isEmpty() || body.view.canName(each)) {
        bounds.add(body.view.erased(each));
      }
    }
    return bounds.size() > 1
        ? force(value.code(), Code.join(" & ", bounds))
        : convert(value, body.view.erased(declared));
  }

  static Code intersection(List<TypeRef> types) {
    return types.size() == 1 ? types.get(0) : Code.join(" & ", types);
  }

  /** Casts between types that the compiler may think unrelated. */
  static Code force(Code value, Code target) {
    return cast(value, target, true);
  }

  private static Code cast(Code value, Code target, boolean viaObject) {
    Code inner = value;
    while (inner instanceof Code.Sequence marked
        && marked.parts().size() == 2
        && marked.parts().get(0) instanceof Code.Line) {
      inner = marked.parts().get(1);
    }
    return inner instanceof Code.Cast done && done.type().equals(target)
        ? value
        : new Code.Cast(target, viaObject && !target.equals(Jdk.OBJECT), value);
  }

  /**
   * {@code value}, whose type is {@code known}, as the nearest that can be written of {@code type}.
   */
  Code restore(Code value, TypeRef known, TypeMirror type) {
    TypeRef wanted = body.view.of(type);
    if (wanted.equals(known) || known instanceof TypeRef.Primitive) {
      return value;
    }
    return cast(value, wanted, !known.equals(Jdk.OBJECT));
  }

  /** A variable or other code that has the type that generated code writes for {@code type}. */
  Operand held(Code code, TypeMirror type) {
    return new Operand(code, type, !body.view.isExact(type));
  }

  /** Whether nothing reads the value of {@code tree}, which must then be a statement expression. */
  boolean isDiscarded(Tree tree) {
    Tree parent = body.index.parent(tree);
    return parent instanceof ExpressionStatementTree
        || (parent instanceof LambdaExpressionTree && Mirrors.isVoid(body.context().result));
  }

  /** An expression that runs {@code statements} and then has the value of {@code result}. */
  Code sequence(List<Code> statements, Code result, Tree replaced) {
    Code block =
        Code.of(
            "(switch (0) { default -> { # # } })", Code.join(" ", statements), yielding(result));
    return isDiscarded(replaced) ? Code.of("#.discard#", Spi.OPERATORS, block) : block;
  }

  /** javac reads {@code yield (} as a call if a comma stands directly inside those parentheses. */
  static Code yielding(Code value) {
    StringBuilder text = new StringBuilder();
    for (Code leaf : value.leaves()) {
      text.append(
          leaf instanceof Code.Text plain ? plain.text() : leaf instanceof Code.Line ? "" : "x");
    }
    boolean mayMislead = text.toString().stripLeading().startsWith("(") && text.indexOf(",") >= 0;
    return Code.of(mayMislead ? "yield ((#));" : "yield #;", value);
  }

  Code cast(TypeCastTree cast) {
    TypeMirror type = body.index.type(cast.getType());
    ExpressionTree value = cast.getExpression();
    if (!body.view.isHidden(type)
        && !body.looseness.isLoose(value)
        && !Mirrors.anyPart(type, body.view::isInGenericHolder)) {
      return Code.of("(#) #", body.copier.copy(cast.getType()), body.copier.copy(value));
    }
    Code code = operand(value).code();
    if (Mirrors.isPrimitive(type)) {
      return Code.of("(#) #", body.view.of(type), code);
    }
    for (TypeMirror bound : Mirrors.bounds(type)) {
      if (!body.view.canName(bound) || Mirrors.bounds(type).size() > 1) {
        code = Code.of("#.cast(#)", body.unit.classes.literal(body, bound), code);
      }
    }
    return force(code, body.view.of(type));
  }

  Code conditional(ConditionalExpressionTree choice) {
    TypeMirror type = body.index.type(choice);
    boolean isLoose =
        body.looseness.isLoose(choice)
            || body.looseness.isLoose(choice.getTrueExpression())
            || body.looseness.isLoose(choice.getFalseExpression());
    if (!isLoose || Mirrors.isPrimitive(type)) {
      return body.copier.splice(choice);
    }
    return typed(
        type,
        body.copier.splice(
            choice,
            part ->
                part.equals(choice.getCondition())
                    ? body.copier.copy(part)
                    : assigned((ExpressionTree) part, type)));
  }

  Code comparison(BinaryTree test) {
    List<ExpressionTree> sides = List.of(test.getLeftOperand(), test.getRightOperand());
    boolean mayBeUnrelated =
        sides.stream().anyMatch(body.looseness::isLoose)
            && sides.stream()
                .allMatch(side ->
                    !Mirrors.isPrimitive(body.index.type(side))
                        && side.getKind() != Tree.Kind.NULL_LITERAL);
    return mayBeUnrelated
        ? body.copier.splice(test, side -> force(operand((ExpressionTree) side).code(), Jdk.OBJECT))
        : body.copier.splice(test);
  }
}
