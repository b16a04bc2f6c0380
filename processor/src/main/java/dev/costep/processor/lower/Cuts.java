package dev.costep.processor.lower;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import dev.costep.processor.read.Suspension;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Finds the trees that have to be cut into steps, and the bodies that become machines. */
final class Cuts {
  /** A larger statement is cut even if it never waits, so that it can be spread over methods. */
  private static final int MOST_TREES_COPIED = 2_000;

  /** An element of an array initializer is one tree, but takes the code of several. */
  private static final int MOST_ELEMENTS_COPIED = 500;

  private final Unit unit;
  private final TreeIndex index;
  private final Set<Tree> cut = new HashSet<>();
  private final Set<Tree> machines = new HashSet<>();
  private final Set<Tree> scopes = new HashSet<>();
  private final Set<Tree> blocks = new HashSet<>();

  Cuts(Unit unit, TreeIndex index, MethodTree method) {
    this.unit = unit;
    this.index = index;
    machines.add(method);
    for (Tree tree : index.all()) {
      if (tree instanceof ExpressionTree) {
        visit(tree);
      }
    }
    cutWithoutWaits(method);
  }

  /** Cuts what cannot be copied though it never waits, and gives the size of {@code tree}. */
  private int cutWithoutWaits(Tree tree) {
    int size = 1;
    for (Tree child : index.children(tree)) {
      size += cutWithoutWaits(child);
    }
    if (size > 1 && (overridesJumps(tree) || isTooLarge(tree, size)) && canCut(tree)) {
      cutAround(tree);
    }
    return TreeIndex.isClosure(tree) ? 1 : size;
  }

  private void visit(Tree tree) {
    boolean isReference = tree instanceof MemberReferenceTree;
    if (isReference || tree instanceof MethodInvocationTree) {
      Element callee = index.findElement(tree);
      if (Suspension.isSuspend(callee)) {
        machines.add(isReference ? tree : cutAround(tree));
      } else if (Suspension.isInScope(callee)) {
        scopes.add(scopeOf(tree));
        machines.add(scopeOf(tree));
      }
    }
    // A block is started directly even if it never waits. Other such lambdas stay plain Java.
    if (tree instanceof LambdaExpressionTree lambda
        && lambda.getParameters().isEmpty()
        && isScope(tree)) {
      blocks.add(tree);
    }
  }

  /** Marks {@code tree} and what is around it, and returns the closure at which that stops. */
  private Tree cutAround(Tree tree) {
    Tree at = tree;
    while (!TreeIndex.isClosure(at)) {
      cut.add(at);
      at = index.parent(at);
    }
    return at;
  }

  /**
   * A copied jump notes where it is going before its finally blocks run. If one of those begins
   * another jump and abandons it, the note is wrong, so such a block is cut even with no wait in
   * it.
   */
  private boolean overridesJumps(Tree tree) {
    if (tree instanceof TryTree attempt && attempt.getFinallyBlock() != null) {
      for (Tree inner : index.subtree(attempt.getFinallyBlock())) {
        if (inner instanceof TryTree && index.subtree(inner).stream().anyMatch(Jumps::isJump)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isTooLarge(Tree tree, int size) {
    return tree instanceof NewArrayTree array
        ? size > MOST_ELEMENTS_COPIED && array.getInitializers() != null && !isInAnnotation(tree)
        : (size > MOST_TREES_COPIED && isCompound(tree))
            || (size > Cases.MOST_LABELS && hasTooManyStrings(tree));
  }

  private boolean hasTooManyStrings(Tree tree) {
    if (!(tree instanceof SwitchTree || tree instanceof SwitchExpressionTree)) {
      return false;
    }
    Cases cases = new Cases(index, tree);
    return Mirrors.isString(index.type(cases.selector)) && cases.countLabels() > Cases.MOST_LABELS;
  }

  private boolean isInAnnotation(Tree tree) {
    return index.enclosing(
            tree,
            around ->
                around instanceof AnnotationTree
                    || around instanceof StatementTree
                    || around instanceof MethodTree)
        instanceof AnnotationTree;
  }

  private static boolean isCompound(Tree tree) {
    return tree instanceof BlockTree
        || tree instanceof SwitchTree
        || tree instanceof SwitchExpressionTree
        || tree instanceof IfTree;
  }

  /** Whether {@code tree} is a machine's own code, and runs with no lock held and in no guard. */
  private boolean canCut(Tree tree) {
    for (Tree at = tree; !TreeIndex.isClosure(at); at = index.parent(at)) {
      Tree parent = index.parent(at);
      if (parent instanceof SynchronizedTree
          || (parent instanceof CaseTree arm
              && at instanceof ExpressionTree
              && !at.equals(arm.getBody()))) {
        return false;
      }
    }
    Tree function = index.closureOf(tree);
    return machines.contains(function)
        && !(function instanceof MethodTree method
            && method.getModifiers().getFlags().contains(Modifier.SYNCHRONIZED));
  }

  /** The method, lambda or method reference that owns what is launched at {@code call}. */
  Tree scopeOf(Tree call) {
    return isScope(call) ? call : index.enclosing(call, this::isScope);
  }

  private boolean isScope(Tree tree) {
    return tree instanceof MethodTree
        ? Suspension.isSuspend(index.element(tree))
        : (tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree)
            && Suspension.isScopeBody(unit.trees, index.path(tree));
  }

  /** Whether {@code tree} cannot be copied whole. */
  boolean isCut(@Nullable Tree tree) {
    return cut.contains(tree);
  }

  /** Whether {@code tree} calls a suspending method. */
  boolean isWait(Tree tree) {
    return tree instanceof MethodInvocationTree && Suspension.isSuspend(index.element(tree));
  }

  /** Whether this method, lambda or method reference needs a carrier. */
  boolean isMachine(Tree function) {
    return machines.contains(function);
  }

  /** Whether something is launched in the scope of this method, lambda or method reference. */
  boolean opensScope(Tree function) {
    return scopes.contains(function);
  }

  /** Whether this lambda or method reference becomes a class, for a direct call to its body. */
  boolean isLifted(Tree function) {
    return blocks.contains(function)
        || (machines.contains(function) && !(function instanceof MethodTree));
  }
}
