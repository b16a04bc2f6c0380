package dev.costep.processor.check;

import com.sun.source.tree.CatchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.UnionType;

/** Which {@code catch} clause takes an exception. */
record Catches(Checker checker) {
  /** The parameter of the clause that Lombok's annotation adds, which only passes things on. */
  private static final String SNEAKY_THROWS = "$ex";

  /** Whether the parent of {@code part} is a {@code try} whose clauses and resources cover it. */
  static boolean isTried(TreePath part) {
    Tree leaf = part.getLeaf();
    return part.getParentPath().getLeaf() instanceof TryTree attempt
        && (attempt.getBlock().equals(leaf) || attempt.getResources().contains(leaf));
  }

  /** The first clause of the {@code try} at {@code attempt} to name a type that passes. */
  Optional<TreePath> first(TreePath attempt, Predicate<TypeMirror> test) {
    return ((TryTree) attempt.getLeaf())
        .getCatches().stream()
            .filter(clause -> !clause.getParameter().getName().contentEquals(SNEAKY_THROWS))
            .map(clause -> new TreePath(attempt, clause))
            .filter(clause -> typesOf(clause).stream().anyMatch(test))
            .findFirst();
  }

  Element parameterOf(TreePath clause) {
    return checker.trees.getElement(
        new TreePath(clause, ((CatchTree) clause.getLeaf()).getParameter()));
  }

  boolean isSubtype(TypeMirror type, TypeMirror parent) {
    return checker.types.isSubtype(type, parent);
  }

  private List<? extends TypeMirror> typesOf(TreePath clause) {
    Element parameter = parameterOf(clause);
    if (parameter == null) {
      return List.of();
    }
    TypeMirror type = parameter.asType();
    return type.getKind() == TypeKind.UNION ? ((UnionType) type).getAlternatives() : List.of(type);
  }
}
