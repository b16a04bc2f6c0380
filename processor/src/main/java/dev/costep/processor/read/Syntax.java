package dev.costep.processor.read;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Ways to walk syntax trees. */
public final class Syntax {
  private Syntax() {}

  /** The largest expression that may have this one's value: past parentheses, casts and ?:. */
  public static TreePath outermostValue(TreePath expression) {
    Tree parent = expression.getParentPath().getLeaf();
    boolean passesOn =
        parent instanceof ParenthesizedTree
            || parent instanceof TypeCastTree
            || (parent instanceof ConditionalExpressionTree choice
                && !choice.getCondition().equals(expression.getLeaf()));
    return passesOn ? outermostValue(expression.getParentPath()) : expression;
  }

  /** The expression inside any parentheses and casts. */
  public static TreePath innermostValue(TreePath expression) {
    ExpressionTree inner = null;
    if (expression.getLeaf() instanceof ParenthesizedTree parentheses) {
      inner = parentheses.getExpression();
    } else if (expression.getLeaf() instanceof TypeCastTree cast) {
      inner = cast.getExpression();
    }
    return inner == null ? expression : innermostValue(new TreePath(expression, inner));
  }

  /** Whether {@code tree} is this name or keyword, alone or after a dot. */
  public static boolean endsIn(Tree tree, String name) {
    return (tree instanceof IdentifierTree identifier && identifier.getName().contentEquals(name))
        || (tree instanceof MemberSelectTree select && select.getIdentifier().contentEquals(name));
  }

  /** The names of the classes whose static members {@code unit} imports on demand. */
  public static List<ExpressionTree> importedWithStar(CompilationUnitTree unit) {
    List<ExpressionTree> classes = new ArrayList<>();
    for (ImportTree line : unit.getImports()) {
      if (line.isStatic()
          && line.getQualifiedIdentifier() instanceof MemberSelectTree name
          && name.getIdentifier().contentEquals("*")) {
        classes.add(name.getExpression());
      }
    }
    return classes;
  }

  /** The classes among {@code declarations}, and their member classes at every depth. */
  public static List<ClassTree> classesIn(List<? extends Tree> declarations) {
    List<ClassTree> found = new ArrayList<>();
    for (Tree declaration : declarations) {
      if (declaration instanceof ClassTree type) {
        found.add(type);
        found.addAll(classesIn(type.getMembers()));
      }
    }
    return found;
  }

  /** The top-level class at or around {@code path}. */
  public static TreePath topLevelOf(TreePath path) {
    TreePath parent = path.getParentPath();
    return parent.getLeaf() instanceof CompilationUnitTree ? path : topLevelOf(parent);
  }

  /** Whether the compiler failed to type something at or under {@code path}. */
  public static boolean isErroneous(Trees trees, TreePath path) {
    return find(path, ExpressionTree.class).stream()
        .anyMatch(expression -> Accessible.isUnresolved(trees.getTypeMirror(expression)));
  }

  /** Each place at or under {@code root} that names {@code variable} by its simple name. */
  public static List<TreePath> usesOf(Trees trees, Element variable, TreePath root) {
    return find(root, IdentifierTree.class).stream()
        .filter(name -> variable.equals(trees.getElement(name)))
        .toList();
  }

  /** The trees of one kind at or under {@code root}, in source order. */
  public static List<TreePath> find(TreePath root, Class<? extends Tree> kind) {
    return find(root, kind, path -> true);
  }

  /** The same, looking only inside the trees under {@code root} that {@code enter} accepts. */
  public static List<TreePath> find(
      TreePath root, Class<? extends Tree> kind, Predicate<TreePath> enter) {
    List<TreePath> found = new ArrayList<>();
    if (kind.isInstance(root.getLeaf())) {
      found.add(root);
    }
    root.getLeaf()
        .accept(
            new TreeScanner<@Nullable Void, TreePath>() {
              @Override
              public @Nullable Void scan(@Nullable Tree tree, TreePath parent) {
                if (tree == null) {
                  return null;
                }
                TreePath path = new TreePath(parent, tree);
                if (kind.isInstance(tree)) {
                  found.add(path);
                }
                return enter.test(path) ? tree.accept(this, path) : null;
              }
            },
            root);
    return found;
  }
}
