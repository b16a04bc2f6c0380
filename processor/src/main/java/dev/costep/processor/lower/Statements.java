package dev.costep.processor.lower;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.YieldTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Members;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Copies statements that do not suspend. A jump out of one may have to go to another step. */
final class Statements {
  private final Body body;

  Statements(Body body) {
    this.body = body;
  }

  /** {@code statements} in a form that may throw anything without declaring it. */
  static Code unchecked(Code statements, Local thrown) {
    return Code.of(
        "try {\n  #\n} catch (# #) {\n  throw #.rethrow(#);\n}",
        statements,
        Jdk.THROWABLE,
        thrown,
        Spi.CARRIER,
        thrown);
  }

  Code copy(StatementTree tree) {
    return switch (tree.getKind()) {
      case VARIABLE -> variable((VariableTree) tree);
      case RETURN -> leave(tree, ((ReturnTree) tree).getExpression());
      case YIELD -> leave(tree, ((YieldTree) tree).getValue());
      case BREAK, CONTINUE -> leave(tree, null);
      case THROW -> raise((ThrowTree) tree);
      case ASSERT -> assertion((AssertTree) tree);
      case ENHANCED_FOR_LOOP -> forEach((EnhancedForLoopTree) tree);
      case TRY -> new TryCopier(body, (TryTree) tree).copy();
      default -> body.copier.splice(tree);
    };
  }

  /** A copy of {@code block} that begins with {@code first}. */
  Code block(BlockTree block, Code first) {
    return Code.of(
        "{##",
        first,
        body.copier.splice(
            body.source.start(block) + 1,
            body.source.end(block),
            block.getStatements(),
            body.copier::copy));
  }

  private Code variable(VariableTree variable) {
    Local local = body.variables.local(variable);
    Code value =
        variable.getInitializer() == null
            ? Code.empty()
            : Code.of(
                " = #", body.values.assigned(variable.getInitializer(), body.index.type(variable)));
    String modifier = variable.getModifiers().getFlags().contains(Modifier.FINAL) ? "final " : "";
    if (!(body.index.parent(variable) instanceof ForLoopTree loop) || body.cuts.isCut(loop)) {
      return Code.of("## ##;", modifier, local.type(), local, value);
    }
    // Declarators share the element type, and may differ in their dimensions.
    List<? extends StatementTree> all = loop.getInitializer();
    TypeRef type = local.type();
    int dimensions = 0;
    for (; all.size() > 1 && type instanceof TypeRef.Array array; dimensions++) {
      type = array.component();
    }
    int position = all.indexOf(variable);
    return Code.of(
        "#####",
        position == 0 ? Code.of("## ", modifier, type) : Code.empty(),
        local,
        "[]".repeat(dimensions),
        value,
        position < all.size() - 1 ? "," : "");
  }

  private Code leave(StatementTree jump, @Nullable ExpressionTree value) {
    StepBuilder machine = body.context().machine;
    Tree target = body.jumps.target(jump);
    Code copy =
        value == null
            ? null
            : jump instanceof YieldTree
                ? body.values.assigned(value, body.index.type(target))
                : returned(value);
    if (machine != null && machine.exits.isStep(target)) {
      return machine.exits.take(jump, target, copy);
    }
    return copy == null
        ? body.copier.splice(jump)
        : jump instanceof YieldTree ? Values.yielding(copy) : Code.of("return #;", copy);
  }

  /**
   * Copies a result. Its conversion is spelled out where the return type is no longer the user's.
   */
  Code returned(ExpressionTree value) {
    Context context = body.context();
    Code code = body.values.assigned(value, context.result);
    if (context.machine == null && !context.strict) {
      return code;
    }
    Code converted = body.values.narrowed(value, context.result, code);
    return needsCheck(value, context.result)
        ? Code.of("(#) (#)", body.view.of(context.result), converted)
        : converted;
  }

  /** Whether the compiler checks this value's class on return, since erasure has lost it. */
  private boolean needsCheck(ExpressionTree value, TypeMirror result) {
    if (Mirrors.isPrimitive(result)
        || !body.view.isExact(result)
        || body.view.erased(result).equals(Jdk.OBJECT)) {
      return false;
    }
    ExpressionTree inner = TreeIndex.unwrap(value);
    if (inner instanceof ConditionalExpressionTree || inner instanceof SwitchExpressionTree) {
      return body.looseness.isPoly(value);
    }
    Element member =
        body.reach.member(
            inner instanceof MethodInvocationTree call ? call.getMethodSelect() : inner);
    return member != null
        && !Functions.isFunction(inner)
        && (member instanceof ExecutableElement method ? method.getReturnType() : member.asType())
                .getKind()
            == TypeKind.TYPEVAR
        && !Mirrors.isPrimitive(body.index.type(value));
  }

  /** The compiler may no longer know as well as it did which checked exceptions this can be. */
  private Code raise(ThrowTree tree) {
    ExpressionTree thrown = TreeIndex.unwrap(tree.getExpression());
    VariableTree variable = body.index.variable(thrown);
    boolean isVague =
        body.looseness.isLoose(thrown)
            || (variable != null
                && body.index.parent(variable) instanceof CatchTree clause
                && body.looseness.isDisturbed(body.index.parent(clause)));
    return isVague
        ? Code.of(
            "throw #.rethrow(#);",
            Spi.CARRIER,
            Values.force(body.values.operand(thrown).code(), Jdk.THROWABLE))
        : body.copier.splice(tree);
  }

  private Code assertion(AssertTree tree) {
    Code condition = body.copier.copy(tree.getCondition());
    return Code.of("{ if (# && !(#)) # }", assertionsEnabled(), condition, assertionFailure(tree));
  }

  /** Assertions follow the status of the user's class, which may be set by its name. */
  Code assertionsEnabled() {
    TypeMirror topLevel = Members.topLevelOf(body.unit.owner).asType();
    return body.unit.constant(
        Jdk.BOOLEAN,
        "ASSERTIONS$",
        Code.of("#.class.desiredAssertionStatus()", body.view.erased(topLevel)));
  }

  Code assertionFailure(AssertTree tree) {
    return Code.of(
        "throw new #(#);",
        body.unit.topLevel("java.lang", "AssertionError"),
        tree.getDetail() == null ? Code.empty() : body.values.operand(tree.getDetail()).code());
  }

  private Code forEach(EnhancedForLoopTree loop) {
    Local variable = body.variables.local(loop.getVariable());
    ExpressionTree source = loop.getExpression();
    TypeMirror type = body.index.type(source);
    TypeMirror element = body.mirrors.elementOf(type);
    Code items = body.copier.copy(source);
    if (body.looseness.isLoose(source) || body.view.isHidden(element)) {
      TypeRef item =
          variable.type() instanceof TypeRef.Primitive ? body.view.of(element) : variable.type();
      boolean isArray = body.unit.types.erasure(type).getKind() == TypeKind.ARRAY;
      items =
          Values.force(
              Code.of("(#)", items),
              isArray
                  ? new TypeRef.Array(item)
                  : body.unit.topLevel("java.lang", "Iterable").with(List.of(item)));
    }
    return Code.of(
        "for (# # : ##",
        variable.type(),
        variable,
        items,
        body.copier.splice(
            body.source.end(source),
            body.source.end(loop),
            List.of(loop.getStatement()),
            body.copier::copy));
  }
}
