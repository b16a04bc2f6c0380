package dev.costep.processor.lower;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Local;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Turns the operators that may skip an operand, and conditions made of them, into jumps. */
final class ConditionCutter {
  private final Body body;
  private final StepBuilder steps;
  private final ExpressionCutter expressions;

  ConditionCutter(Body body, StepBuilder steps, ExpressionCutter expressions) {
    this.body = body;
    this.steps = steps;
    this.expressions = expressions;
  }

  void shortCircuit(BinaryTree binary) {
    boolean decides = binary.getKind() == Tree.Kind.CONDITIONAL_OR;
    choose(
        binary,
        otherwise -> jumpIf(binary, decides, otherwise),
        () -> Code.of("#", !decides),
        () -> Code.of("#", decides));
  }

  boolean isShortCircuit(ExpressionTree tree) {
    return (tree.getKind() == Tree.Kind.CONDITIONAL_AND
            || tree.getKind() == Tree.Kind.CONDITIONAL_OR)
        && body.cuts.isCut(((BinaryTree) tree).getRightOperand());
  }

  void conditional(ConditionalExpressionTree choice) {
    TypeMirror type = body.index.type(choice);
    if (body.cuts.isCut(choice.getTrueExpression())
        || body.cuts.isCut(choice.getFalseExpression())) {
      choose(
          choice,
          otherwise -> jumpIf(choice.getCondition(), false, otherwise),
          () -> expressions.value(choice.getTrueExpression(), type),
          () -> expressions.value(choice.getFalseExpression(), type));
    } else {
      expressions.prepare(choice.getCondition());
    }
  }

  /** Replaces {@code tree} by the first value, or by the second if {@code test} jumps. */
  private void choose(
      ExpressionTree tree, Consumer<Label> test, Supplier<Code> first, Supplier<Code> second) {
    TypeMirror type = body.index.type(tree);
    Local result = steps.temporary(body.view.of(type));
    Label otherwise = new Label();
    Label end = new Label();
    test.accept(otherwise);
    steps.assign(result, first.get());
    steps.jump(end);
    steps.place(otherwise);
    steps.assign(result, second.get());
    steps.place(end);
    expressions.replace(tree, type.getKind() == TypeKind.NULL ? Code.of("null") : result);
  }

  /** Jumps to {@code target} if {@code condition} has the value {@code when}. */
  void jumpIf(ExpressionTree condition, boolean when, Label target) {
    ExpressionTree tree = body.cuts.isCut(condition) ? TreeIndex.unwrap(condition) : condition;
    if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT && body.cuts.isCut(tree)) {
      jumpIf(((UnaryTree) tree).getExpression(), !when, target);
    } else if (isShortCircuit(tree)) {
      boolean decides = tree.getKind() == Tree.Kind.CONDITIONAL_OR;
      Label decided = when == decides ? target : new Label();
      jumpIf(((BinaryTree) tree).getLeftOperand(), decides, decided);
      jumpIf(((BinaryTree) tree).getRightOperand(), when, target);
      if (when != decides) {
        steps.place(decided);
      }
    } else {
      Code test =
          expressions.value(
              TreeIndex.unwrap(tree), body.unit.types.getPrimitiveType(TypeKind.BOOLEAN));
      steps.jumpIf(test, when, target);
    }
  }
}
