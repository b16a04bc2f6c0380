package dev.costep.processor.check;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.TreePath;
import dev.costep.processor.read.Syntax;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** How a block can end. */
record Exits(Checker checker) {
  /** Whether no jump or exception passes this tree on its way out. */
  static boolean isBody(TreePath path) {
    Tree leaf = path.getLeaf();
    return leaf instanceof MethodTree
        || leaf instanceof LambdaExpressionTree
        || leaf instanceof ClassTree;
  }

  /** Whether every path through {@code block} ends in a {@code throw}. */
  static boolean alwaysThrows(TreePath block) {
    return statementsIn(block).stream().noneMatch(statement -> leaves(statement, block))
        && !runsOn(block.getLeaf(), block);
  }

  /** Whether every path through {@code block} ends in a {@code throw} of {@code caught}. */
  boolean alwaysRethrows(TreePath block, Element caught) {
    return alwaysThrows(block)
        && Syntax.usesOf(checker.trees, caught, block).stream().noneMatch(Exits::isAssigned)
        && statementsIn(block).stream()
            .allMatch(statement ->
                !(statement.getLeaf() instanceof ThrowTree thrown)
                    || caught.equals(valueOf(new TreePath(statement, thrown.getExpression()))));
  }

  private @Nullable Element valueOf(TreePath expression) {
    return checker.trees.getElement(Syntax.innermostValue(expression));
  }

  private static boolean isAssigned(TreePath use) {
    return use.getParentPath().getLeaf() instanceof AssignmentTree assignment
        && assignment.getVariable().equals(use.getLeaf());
  }

  private static List<TreePath> statementsIn(TreePath block) {
    return Syntax.find(block, StatementTree.class, path -> !isBody(path));
  }

  private static boolean leaves(TreePath statement, TreePath block) {
    Tree jump = statement.getLeaf();
    return jump instanceof ReturnTree
        || ((jump instanceof BreakTree || jump instanceof ContinueTree || jump instanceof YieldTree)
            && targetOf(statement, block) == null);
  }

  /** The statement that a jump ends or continues, if that lies within {@code block}. */
  private static @Nullable Tree targetOf(TreePath statement, TreePath block) {
    for (Tree around : statement) {
      if (around.equals(block.getLeaf())) {
        return null;
      } else if (isTarget(statement.getLeaf(), around)) {
        return around;
      }
    }
    return null;
  }

  private static boolean isTarget(Tree jump, Tree around) {
    Name label = jump instanceof BreakTree exit ? exit.getLabel() : null;
    label = jump instanceof ContinueTree next ? next.getLabel() : label;
    if (label != null) {
      return around instanceof LabeledStatementTree labeled && labeled.getLabel().equals(label);
    }
    return switch (around.getKind()) {
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> !(jump instanceof YieldTree);
      case SWITCH -> jump instanceof BreakTree;
      case SWITCH_EXPRESSION -> jump instanceof YieldTree;
      default -> false;
    };
  }

  /** Whether control may get past {@code statement}. A loop is taken to end. */
  private static boolean runsOn(@Nullable Tree statement, TreePath block) {
    if (statement instanceof BlockTree inner) {
      return inner.getStatements().stream().allMatch(each -> runsOn(each, block));
    } else if (statement instanceof IfTree choice) {
      return runsOn(choice.getThenStatement(), block) || runsOn(choice.getElseStatement(), block);
    } else if (statement instanceof SynchronizedTree locked) {
      return runsOn(locked.getBlock(), block);
    } else if (statement instanceof TryTree attempt) {
      return runsOn(attempt.getFinallyBlock(), block)
          && (runsOn(attempt.getBlock(), block)
              || attempt.getCatches().stream().anyMatch(each -> runsOn(each.getBlock(), block)));
    } else if (statement instanceof LabeledStatementTree labeled) {
      return runsOn(labeled.getStatement(), block) || isJumpedOutOf(labeled, block);
    } else if (statement instanceof DoWhileLoopTree loop) {
      return runsOn(loop.getStatement(), block) || isJumpedOutOf(loop, block);
    } else if (statement instanceof SwitchTree choice) {
      return armsRunOn(choice, block) || isJumpedOutOf(choice, block);
    }
    return !(statement instanceof ThrowTree);
  }

  private static boolean armsRunOn(SwitchTree choice, TreePath block) {
    List<? extends CaseTree> arms = choice.getCases();
    if (arms.stream().noneMatch(arm -> arm.getExpressions().isEmpty())) {
      return true;
    }
    CaseTree last = arms.get(arms.size() - 1);
    return last.getCaseKind() == CaseTree.CaseKind.RULE
        ? arms.stream().anyMatch(arm -> runsOn(arm.getBody(), block))
        : last.getStatements().stream().allMatch(each -> runsOn(each, block));
  }

  private static boolean isJumpedOutOf(Tree statement, TreePath block) {
    return statementsIn(block).stream()
        .filter(
            each -> each.getLeaf() instanceof BreakTree || each.getLeaf() instanceof ContinueTree)
        .anyMatch(jump -> statement.equals(targetOf(jump, block)));
  }
}
