package dev.costep.processor.lower;

import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the expressions that generated code holds as an erased supertype of their real type.
 *
 * <p>Inference cannot be trusted around such a <em>loose</em> expression. A call that it takes part
 * in is <em>pinned</em>: receiver and arguments are cast to the erased signature, and the result is
 * cast back, as the compiler itself would. Code with nothing unusual in it is never loose, so it is
 * copied as it stands, captures and all.
 */
final class Looseness {
  private final Body body;
  private final TreeIndex index;
  private final TypeView view;

  /** The trees in which something is written differently enough to change a type. */
  private final Set<Tree> disturbed = new HashSet<>();

  private final Map<Tree, Operand> replaced = new HashMap<>();

  Looseness(Body body) {
    this.body = body;
    this.index = body.index;
    this.view = body.view;
    for (Tree tree : index.all()) {
      if (disturbs(tree)) {
        disturb(tree);
      }
    }
  }

  private boolean disturbs(Tree tree) {
    VariableTree variable = index.variable(tree);
    return body.cuts.isCut(tree)
        || body.cuts.isLifted(tree)
        || view.isHidden(index.findType(tree))
        || (variable != null && !view.isExact(index.type(variable)) && !keepsItsType(variable))
        || (body.reach.member(tree) != null
            && body.constants.named(tree) == null
            && (!body.reach.isDirect(tree) || body.reach.isOfHiddenInstance(tree)))
        || (tree instanceof MemberReferenceTree && !body.closures.usedAt(tree).isEmpty());
  }

  private boolean keepsItsType(VariableTree variable) {
    Tree parent = index.parent(variable);
    return parent instanceof LambdaExpressionTree
        || (parent instanceof CatchTree && !body.cuts.isCut(index.parent(parent)));
  }

  private void disturb(Tree tree) {
    Tree at = tree;
    while (disturbed.add(at) && !at.equals(body.tree)) {
      at = index.parent(at);
    }
  }

  boolean isDisturbed(Tree tree) {
    return disturbed.contains(tree) || body.context().strict;
  }

  /** Notes that {@code tree} has been evaluated already, and how to get its value. */
  void replace(Tree tree, Operand value) {
    replaced.put(tree, value);
    disturb(tree);
  }

  @Nullable Operand replacement(Tree tree) {
    return replaced.get(tree);
  }

  boolean isLoose(ExpressionTree tree) {
    Operand replacement = replaced.get(tree);
    if (replacement != null) {
      return replacement.loose();
    }
    if (tree instanceof ParenthesizedTree parentheses) {
      return isLoose(parentheses.getExpression());
    }
    return isDisturbed(tree)
        && !view.isExact(index.type(Objects.<Tree>requireNonNullElse(index.variable(tree), tree)));
  }

  /** Whether the type of {@code tree} depends on what it is assigned or passed to. */
  boolean isPoly(ExpressionTree tree) {
    if (replaced.containsKey(tree)) {
      return false;
    }
    return switch (tree.getKind()) {
      case LAMBDA_EXPRESSION, MEMBER_REFERENCE -> !body.cuts.isLifted(tree);
      case PARENTHESIZED -> isPoly(((ParenthesizedTree) tree).getExpression());
      case CONDITIONAL_EXPRESSION -> !Mirrors.isPrimitive(index.type(tree));
      case SWITCH_EXPRESSION -> true;
      case NEW_CLASS -> isDiamond((NewClassTree) tree);
      case METHOD_INVOCATION ->
          ((MethodInvocationTree) tree).getTypeArguments().isEmpty()
              && infersItsResult((ExecutableElement) index.element(tree));
      default -> false;
    };
  }

  static boolean isDiamond(NewClassTree creation) {
    return creation.getClassBody() == null
        && creation.getIdentifier() instanceof ParameterizedTypeTree type
        && type.getTypeArguments().isEmpty();
  }

  private static boolean infersItsResult(ExecutableElement method) {
    return !method.getTypeParameters().isEmpty()
        && Mirrors.anyPart(
            method.getReturnType(),
            part ->
                part instanceof TypeVariable variable
                    && method.getTypeParameters().contains(variable.asElement()));
  }

  /** Whether a call or creation with these operands cannot be left to inference. */
  boolean isPinned(
      ExpressionTree call, TypeMirror signature, List<? extends ExpressionTree> operands) {
    for (ExpressionTree operand : operands) {
      if (isLoose(operand)) {
        return true;
      }
    }
    return view.isHidden(signature)
        || (isLoose(call) && (isPoly(call) || view.isHidden(index.type(call))));
  }
}
