package dev.costep.processor.check;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Syntax;
import dev.costep.processor.read.Tag;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** Follows a cancellation from each wait outwards, to the clause that would swallow it. */
final class Cancellation {
  private final Checker checker;
  private final Catches catches;

  private final Map<Tree, Boolean> getsPast = new HashMap<>();

  Cancellation(Checker checker) {
    this.checker = checker;
    this.catches = new Catches(checker);
  }

  void check(List<TreePath> expressions) {
    for (TreePath call : expressions) {
      if (call.getLeaf() instanceof MethodInvocationTree
          && Suspension.isSuspend(checker.trees.getElement(call))) {
        follow(call);
      }
    }
  }

  private void follow(TreePath wait) {
    for (TreePath at = wait; !Exits.isBody(at); at = at.getParentPath()) {
      TreePath attempt = at.getParentPath();
      if (Catches.isTried(at)
          && !getsPast.computeIfAbsent(attempt.getLeaf(), unused -> checkTry(attempt))) {
        return;
      }
    }
  }

  /** Checks a {@code try} that a cancellation reaches, and says whether it can come out again. */
  private boolean checkTry(TreePath attempt) {

    if (((TryTree) attempt.getLeaf()).getCatches().isEmpty()) {
      return true;
    }
    TypeMirror cancellation = checker.named("java.util.concurrent.CancellationException");
    Optional<TreePath> taker =
        catches.first(attempt, type -> catches.isSubtype(cancellation, type));
    if (taker.isEmpty()) {
      return true;
    }
    TreePath clause = taker.get();
    TreePath block = new TreePath(clause, ((CatchTree) clause.getLeaf()).getBlock());
    Element caught = catches.parameterOf(clause);
    if (callsEnsureActiveFirst(block) || new Exits(checker).alwaysRethrows(block, caught)) {
      return true;
    }
    TreePath parameter = new TreePath(clause, ((CatchTree) clause.getLeaf()).getParameter());
    if (catches.first(attempt, type -> checker.types.isSameType(type, cancellation)).isPresent()
        || checker.isSuppressed(parameter, Tag.SWALLOWED_CANCELLATION)) {
      return !Syntax.find(block, ThrowTree.class).isEmpty();
    }
    checker.report(
        clause.getLeaf(),
        Tag.SWALLOWED_CANCELLATION,
        "This catch also takes the CancellationException with which a wait in its try ends a"
            + " cancelled job, so the job would run on. Call ensureActive() first in it, or put"
            + " `catch (CancellationException c) { throw c; }` before it, or catch a narrower type."
            + " @SuppressWarnings(\"%s\") on the method allows it.",
        Tag.SWALLOWED_CANCELLATION.id());
    return false;
  }

  private boolean callsEnsureActiveFirst(TreePath block) {
    List<? extends StatementTree> statements = ((BlockTree) block.getLeaf()).getStatements();
    if (statements.isEmpty() || !(statements.get(0) instanceof ExpressionStatementTree first)) {
      return false;
    }
    Element called =
        checker.trees.getElement(new TreePath(new TreePath(block, first), first.getExpression()));
    return called != null
        && called.getSimpleName().contentEquals("ensureActive")
        && Members.isNamed(Members.parentOf(called), "dev.costep.Coroutines");
  }
}
