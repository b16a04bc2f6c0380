package dev.costep.processor.lower;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import java.util.List;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code break}, {@code continue} and {@code yield} go, and which statements can complete.
 */
final class Jumps {
  private final TreeIndex index;

  Jumps(TreeIndex index) {
    this.index = index;
  }

  static boolean isJump(Tree tree) {
    return tree instanceof BreakTree
        || tree instanceof ContinueTree
        || tree instanceof YieldTree
        || tree instanceof ReturnTree;
  }

  /** The statement that a jump leaves or continues, or the closure that a return leaves. */
  Tree target(Tree jump) {
    if (jump instanceof ReturnTree) {
      return index.closureOf(jump);
    }
    if (jump instanceof YieldTree) {
      return index.enclosing(jump, SwitchExpressionTree.class::isInstance);
    }
    Name label =
        jump instanceof BreakTree exit ? exit.getLabel() : ((ContinueTree) jump).getLabel();
    if (label == null) {
      return index.enclosing(
          jump, each -> isLoop(each) || (jump instanceof BreakTree && each instanceof SwitchTree));
    }
    Tree target =
        index.enclosing(
            jump,
            each ->
                each instanceof LabeledStatementTree labeled
                    && labeled.getLabel().contentEquals(label));
    while (jump instanceof ContinueTree && target instanceof LabeledStatementTree labeled) {
      target = labeled.getStatement();
    }
    return target;
  }

  private static boolean isLoop(Tree tree) {
    return switch (tree.getKind()) {
      case WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP, ENHANCED_FOR_LOOP -> true;
      default -> false;
    };
  }

  /** Whether {@code statement} can complete normally (JLS 14.22). */
  boolean completes(Tree statement) {
    return switch (statement.getKind()) {
      case RETURN, THROW, BREAK, CONTINUE, YIELD -> false;
      case BLOCK -> completes(((BlockTree) statement).getStatements());
      case SYNCHRONIZED -> completes(((SynchronizedTree) statement).getBlock());
      case LABELED_STATEMENT ->
          completes(((LabeledStatementTree) statement).getStatement())
              || isReachedBy(Tree.Kind.BREAK, statement);
      case IF -> completes((IfTree) statement);
      case WHILE_LOOP -> loopEnds(statement, ((WhileLoopTree) statement).getCondition(), true);
      case FOR_LOOP -> loopEnds(statement, ((ForLoopTree) statement).getCondition(), true);
      case DO_WHILE_LOOP -> completes((DoWhileLoopTree) statement);
      case SWITCH -> completes((SwitchTree) statement);
      case TRY -> completes((TryTree) statement);
      default -> true;
    };
  }

  boolean completes(List<? extends StatementTree> statements) {
    return statements.isEmpty() || completes(statements.get(statements.size() - 1));
  }

  private boolean completes(IfTree choice) {
    return choice.getElseStatement() == null
        || completes(choice.getThenStatement())
        || completes(choice.getElseStatement());
  }

  private boolean completes(DoWhileLoopTree loop) {
    return loopEnds(
        loop,
        loop.getCondition(),
        completes(loop.getStatement()) || isReachedBy(Tree.Kind.CONTINUE, loop));
  }

  private boolean completes(TryTree attempt) {
    return (completes(attempt.getBlock())
            || attempt.getCatches().stream().anyMatch(each -> completes(each.getBlock())))
        && finishes(attempt);
  }

  private boolean completes(SwitchTree choice) {
    List<? extends CaseTree> cases = choice.getCases();
    if (!new Cases(index, choice).isExhaustive() || isReachedBy(Tree.Kind.BREAK, choice)) {
      return true;
    }
    CaseTree last = cases.get(cases.size() - 1);
    return last.getBody() == null
        ? completes(last.getStatements())
        : cases.stream().anyMatch(each -> completes(each.getBody()));
  }

  private boolean loopEnds(Tree loop, @Nullable ExpressionTree condition, boolean isTested) {
    return (isTested && !isAlwaysTrue(condition)) || isReachedBy(Tree.Kind.BREAK, loop);
  }

  /** Whether the condition is missing or a constant expression whose value is true. */
  boolean isAlwaysTrue(@Nullable ExpressionTree condition) {
    return condition == null || Boolean.TRUE.equals(new Constants(index).valueOf(condition));
  }

  private boolean finishes(TryTree attempt) {
    return attempt.getFinallyBlock() == null || completes(attempt.getFinallyBlock());
  }

  private boolean isReachedBy(Tree.Kind kind, Tree statement) {
    return index.subtree(statement).stream()
        .anyMatch(jump ->
            jump.getKind() == kind && target(jump).equals(statement) && arrives(jump, statement));
  }

  private boolean arrives(Tree jump, Tree statement) {
    for (Tree at = jump; !at.equals(statement); at = index.parent(at)) {
      if (index.parent(at) instanceof TryTree attempt
          && !at.equals(attempt.getFinallyBlock())
          && !finishes(attempt)) {
        return false;
      }
    }
    return true;
  }
}
