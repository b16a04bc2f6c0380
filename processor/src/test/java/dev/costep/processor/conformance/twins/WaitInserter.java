package dev.costep.processor.conformance.twins;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Puts waits into a method's body, wherever the design allows one. */
final class WaitInserter extends TreePathScanner<Void, Void> {
  private static final String PAUSE = "probe.Probe.pause(); ";

  private final Trees trees;
  private final Edits edits;
  private final Placement placement;
  private final Set<Integer> paused = new HashSet<>();

  WaitInserter(Trees trees, Edits edits, Placement placement) {
    this.trees = trees;
    this.edits = edits;
    this.placement = placement;
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    if (tree == null) {
      return null;
    }
    Tree parent = getCurrentPath().getLeaf();
    boolean isStatement = tree instanceof StatementTree && edits.end(tree) >= 0;
    boolean needsBraces = isStatement && !(tree instanceof BlockTree) && isBranch(parent, tree);
    if (needsBraces) {
      edits.before(tree, "{ " + PAUSE);
    } else if (isStatement && isList(parent) && paused.add(edits.start(tree))) {
      // The variables of "int a, b;" start at one position.
      edits.before(tree, PAUSE);
    }
    if (mayWaitIn(parent, tree)) {
      super.scan(tree, null);
    }
    if (needsBraces) {
      edits.after(tree, " }");
    }
    return null;
  }

  @Override
  public Void visitIdentifier(IdentifierTree name, Void unused) {
    if (placement == Placement.INSIDE_EXPRESSIONS
        && trees.getElement(getCurrentPath()) instanceof VariableElement variable
        && !variable.getKind().isField()
        && variable.getConstantValue() == null
        && !hasWildcard(variable.asType())
        && isRead(name, getCurrentPath().getParentPath().getLeaf())) {
      // Unlike a generic call, this keeps the variable's exact type.
      edits.before(name, "(probe.Probe.paused() ? ");
      edits.after(name, " : " + name.getName() + ")");
    }
    return null;
  }

  private static boolean isList(Tree parent) {
    return parent instanceof BlockTree
        || (parent instanceof CaseTree arm && arm.getCaseKind() == CaseTree.CaseKind.STATEMENT);
  }

  private static boolean isBranch(Tree parent, Tree statement) {
    return switch (parent.getKind()) {
      case IF, WHILE_LOOP, DO_WHILE_LOOP -> true;
      case ENHANCED_FOR_LOOP -> !(statement instanceof VariableTree);
      case FOR_LOOP -> statement.equals(((ForLoopTree) parent).getStatement());
      default -> false;
    };
  }

  private static boolean mayWaitIn(Tree parent, Tree tree) {
    if (parent instanceof CaseTree arm) {
      // Not in its labels or guard.
      return tree instanceof StatementTree || tree.equals(arm.getBody());
    }
    return !(tree instanceof LambdaExpressionTree
        || tree instanceof ClassTree
        || (parent instanceof SynchronizedTree && tree instanceof BlockTree));
  }

  private static boolean isRead(Tree name, Tree parent) {
    return !(parent instanceof AssignmentTree plain && name.equals(plain.getVariable()))
        && !(parent instanceof CompoundAssignmentTree other && name.equals(other.getVariable()))
        && !(parent instanceof UnaryTree || parent instanceof TryTree)
        // javac knows which exceptions a rethrown parameter can hold.
        && !(parent instanceof ThrowTree);
  }

  /** Two reads of such a variable have different types. */
  private static boolean hasWildcard(TypeMirror type) {
    return type instanceof DeclaredType declared
        && (declared.getTypeArguments().stream().anyMatch(t -> t.getKind() == TypeKind.WILDCARD)
            || hasWildcard(declared.getEnclosingType()));
  }
}
