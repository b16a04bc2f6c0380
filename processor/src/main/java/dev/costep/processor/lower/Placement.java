package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides which locals become variables of a machine. Statements that follow each other with no
 * wait among them form a run, which lies in one step; a local that one run alone uses stays in it.
 */
final class Placement {
  /** The source text after which a run ends, so that a long one can be spread over methods. */
  private static final int LONGEST_RUN = 3_000;

  private final Body body;
  private final Map<Tree, Tree> runOfDeclaration = new HashMap<>();
  private final Set<Tree> runs = new HashSet<>();
  private final Set<Tree> hoisted = new HashSet<>();

  Placement(Body body, Tree function) {
    this.body = body;
    Tree root =
        function instanceof MethodTree method
            ? method.getBody()
            : function instanceof LambdaExpressionTree lambda ? lambda.getBody() : null;
    if (root instanceof BlockTree || body.cuts.isCut(root)) {
      cut(requireNonNull(root));
    } else if (root != null) {
      copy(root, root);
    }
  }

  private void cut(Tree tree) {
    use(tree, null);
    Tree run = null;
    boolean isSequence = tree instanceof BlockTree || tree instanceof CaseTree;
    for (Tree child : body.index.children(tree)) {
      if (body.cuts.isCut(child) || isDispatched(tree, child)) {
        cut(child);
        run = null;
        continue;
      }
      if (run == null
          || !isSequence
          || !(run instanceof StatementTree)
          || body.source.start(child) - body.source.start(run) > LONGEST_RUN) {
        run = child;
        runs.add(run);
      }
      copy(child, run);
    }
  }

  /** The header and the body of a case or a catch clause land in different steps. */
  private static boolean isDispatched(Tree parent, Tree child) {
    return child instanceof CaseTree
        || child instanceof CatchTree
        || (parent instanceof CatchTree && child instanceof VariableTree);
  }

  private void copy(Tree tree, Tree run) {
    use(tree, run);
    if (tree instanceof VariableTree) {
      runOfDeclaration.put(tree, run);
    }
    if (!TreeIndex.isClosure(tree)) {
      for (Tree child : body.index.children(tree)) {
        copy(child, run);
      }
    }
  }

  private void use(Tree site, @Nullable Tree run) {
    for (Tree key :
        TreeIndex.isClosure(site) ? body.closures.captured(site) : body.closures.usedAt(site)) {
      if (run == null || !run.equals(runOfDeclaration.get(key))) {
        hoisted.add(key);
      }
    }
  }

  boolean isHoisted(VariableTree variable) {
    return hoisted.contains(variable);
  }

  boolean startsRun(Tree statement) {
    return runs.contains(statement);
  }

  /** Leaves every local where it is, for a body that is copied whole. */
  void keepAll() {
    hoisted.clear();
  }
}
