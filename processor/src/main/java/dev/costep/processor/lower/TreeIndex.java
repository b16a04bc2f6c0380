package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** The trees of one method, with their parents, children, types and elements. */
final class TreeIndex {
  private final Trees trees;
  private final IdentityHashMap<Tree, Node> nodes = new IdentityHashMap<>(256);
  private final Map<Element, Tree> declarations = new HashMap<>();
  private final List<Tree> all = new ArrayList<>();
  private final List<ClassTree> classes = new ArrayList<>();
  private @Nullable Boolean hasHandlerInExpression;

  /** Questions come in runs about one tree, and hashing it is slow until the JIT has run. */
  private Node latest;

  private static final class Node {
    final Tree tree;
    final TreePath path;
    List<Tree> children = List.of();
    @Nullable Element element;

    Node(TreePath path) {
      this.tree = path.getLeaf();
      this.path = path;
    }
  }

  TreeIndex(Trees trees, TreePath method) {
    this.trees = trees;
    for (TreePath path = method.getParentPath(); path != null; path = path.getParentPath()) {
      nodes.put(path.getLeaf(), new Node(path));
    }
    latest = requireNonNull(nodes.get(method.getParentPath().getLeaf()));
    new TreeScanner<@Nullable Void, Node>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, Node parent) {
        // Declarators share their type, and an anonymous class its supertype with the "new".
        return tree == null || nodes.containsKey(tree)
            ? null
            : tree.accept(this, add(tree, parent));
      }
    }.scan(method.getLeaf(), latest);
  }

  private Node add(Tree tree, Node parent) {
    Node node = new Node(new TreePath(parent.path, tree));
    nodes.put(tree, node);
    if (parent.children.isEmpty()) {
      parent.children = new ArrayList<>(4);
    }
    parent.children.add(tree);
    all.add(tree);
    if (tree instanceof VariableTree || tree instanceof ClassTree || tree instanceof MethodTree) {
      declarations.put(findElement(tree), tree);
    }
    if (tree instanceof ClassTree type) {
      classes.add(type);
    }
    return node;
  }

  @SuppressWarnings("ReferenceEquality")
  private Node node(Tree tree) {
    if (latest.tree != tree) {
      latest = requireNonNull(nodes.get(tree));
    }
    return latest;
  }

  /** The classes that are declared in the method, outer ones first. */
  List<ClassTree> classes() {
    return classes;
  }

  /** The method and everything in it, parents first. */
  List<Tree> all() {
    return all;
  }

  List<Tree> children(Tree tree) {
    return node(tree).children;
  }

  /** {@code root} and everything in it, parents first. */
  List<Tree> subtree(Tree root) {
    List<Tree> found = new ArrayList<>(List.of(root));
    for (int i = 0; i < found.size(); i++) {
      found.addAll(children(found.get(i)));
    }
    return found;
  }

  /** Whether some switch expression holds a {@code try} or a {@code synchronized}. */
  boolean hasHandlerInExpression() {
    if (hasHandlerInExpression == null) {
      hasHandlerInExpression =
          all.stream()
              .filter(SwitchExpressionTree.class::isInstance)
              .flatMap(choice -> subtree(choice).stream())
              .anyMatch(part -> part instanceof TryTree || part instanceof SynchronizedTree);
    }
    return hasHandlerInExpression;
  }

  TreePath path(Tree tree) {
    return node(tree).path;
  }

  Tree parent(Tree tree) {
    return path(tree).getParentPath().getLeaf();
  }

  /** The trees around {@code tree}, innermost first, out to the file. */
  Iterable<Tree> ancestors(Tree tree) {
    return path(tree).getParentPath();
  }

  /** The nearest tree around {@code tree} that passes the test. There must be one. */
  Tree enclosing(Tree tree, Predicate<Tree> test) {
    TreePath found = path(tree).getParentPath();
    while (!test.test(found.getLeaf())) {
      found = found.getParentPath();
    }
    return found.getLeaf();
  }

  /** Whether the code in {@code tree} runs in another call than the code around it. */
  static boolean isClosure(Tree tree) {
    return tree instanceof LambdaExpressionTree
        || tree instanceof MethodTree
        || tree instanceof ClassTree;
  }

  /** The lambda, method or class whose own code {@code tree} is. */
  Tree closureOf(Tree tree) {
    return enclosing(tree, TreeIndex::isClosure);
  }

  TypeMirror type(Tree tree) {
    return tree instanceof VariableTree || tree instanceof ClassTree
        ? element(tree).asType()
        : requireNonNull(findType(tree));
  }

  @Nullable TypeMirror findType(Tree tree) {
    return trees.getTypeMirror(path(tree));
  }

  Element element(Tree tree) {
    return requireNonNull(findElement(tree));
  }

  @Nullable Element findElement(Tree tree) {
    Node node = node(tree);
    if (node.element == null) {
      node.element = trees.getElement(node.path);
    }
    return node.element;
  }

  /** Where {@code element} is declared, if that is in this method. */
  @Nullable Tree declaration(@Nullable Element element) {
    return element == null ? null : declarations.get(element);
  }

  /**
   * The declaration of the parameter or local variable that {@code tree} names, if it names one.
   */
  @Nullable VariableTree variable(Tree tree) {
    return tree instanceof IdentifierTree
            && findElement(tree) instanceof VariableElement element
            && !element.getKind().isField()
            && declarations.get(element) instanceof VariableTree found
        ? found
        : null;
  }

  /** Whether {@code tree} names a type or a package, not a value. */
  boolean isTypeName(Tree tree) {
    return switch (tree.getKind()) {
      case PARAMETERIZED_TYPE,
          ARRAY_TYPE,
          ANNOTATED_TYPE,
          PRIMITIVE_TYPE,
          UNION_TYPE,
          INTERSECTION_TYPE ->
          true;
      case IDENTIFIER, MEMBER_SELECT -> {
        Element named = findElement(tree);
        yield named instanceof TypeElement
            || named instanceof TypeParameterElement
            || named instanceof PackageElement;
      }
      default -> false;
    };
  }

  static ExpressionTree unwrap(ExpressionTree tree) {
    return tree instanceof ParenthesizedTree parentheses
        ? unwrap(parentheses.getExpression())
        : tree;
  }

  /** The names that generated variables and labels must leave alone. */
  Set<String> names(Elements elements) {
    Set<String> names = new HashSet<>();
    for (Tree tree : all) {
      if (tree instanceof VariableTree variable) {
        names.add(variable.getName().toString());
      } else if (tree instanceof LabeledStatementTree labeled) {
        names.add(labeled.getLabel().toString());
      }
    }
    for (ClassTree type : classes) {
      for (Element member : elements.getAllMembers((TypeElement) element(type))) {
        names.add(member.getSimpleName().toString());
      }
    }
    return names;
  }
}
