package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.costep.processor.read.Syntax;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Decides whether generated code can use a member as the user did, or needs a method handle. */
final class Reach {
  private final Unit unit;
  private final TreeIndex index;
  private final Cuts cuts;
  private final Closures closures;
  private final TypeView view;
  private final Map<Tree, Boolean> direct = new HashMap<>();

  Reach(Unit unit, TreeIndex index, Cuts cuts, Closures closures, TypeView view) {
    this.cuts = cuts;
    this.unit = unit;
    this.index = index;
    this.closures = closures;
    this.view = view;
  }

  /** The field, method or constructor that {@code tree} names, if it names one. */
  @Nullable Element member(Tree tree) {
    boolean canName =
        tree instanceof IdentifierTree
            || tree instanceof MemberSelectTree
            || tree instanceof MemberReferenceTree
            || tree instanceof NewClassTree;
    Element element = canName ? index.findElement(tree) : null;
    boolean isMember =
        element instanceof ExecutableElement || (element != null && element.getKind().isField());
    return isMember
            && !closures.isReceiverKeyword(tree)
            && !Syntax.endsIn(tree, "class")
            && !closures.isAnnotationName(tree)
        ? element
        : null;
  }

  /** What stands before the dot or the colons of {@code tree}, if anything. */
  static @Nullable ExpressionTree qualifier(Tree tree) {
    if (tree instanceof MemberReferenceTree reference) {
      return reference.getQualifierExpression();
    }
    return tree instanceof MemberSelectTree select ? select.getExpression() : null;
  }

  /** Whether {@code tree} selects from {@code super}. */
  static boolean isThroughSuper(Tree tree) {
    ExpressionTree qualifier = qualifier(tree);
    return qualifier != null && Syntax.endsIn(qualifier, "super");
  }

  /** The type in which {@code tree} finds its member. */
  TypeMirror site(Tree tree) {
    ExpressionTree qualifier = qualifier(tree);
    if (qualifier != null) {
      return index.type(qualifier);
    }
    Element member = index.element(tree);
    TypeElement around =
        member.getKind() == ElementKind.CONSTRUCTOR
            ? Mirrors.ownerOf(member)
            : closures.enclosing.enclosingWith(tree, member);
    return (around != null ? around : importedThrough(tree, member)).asType();
  }

  private TypeElement importedThrough(Tree tree, Element member) {
    TypeElement owner = Mirrors.ownerOf(member);
    TreePath file = new TreePath(index.path(tree).getCompilationUnit());
    for (ImportTree each :
        view.canName(owner) ? List.<ImportTree>of() : file.getCompilationUnit().getImports()) {
      if (each.isStatic()
          && each.getQualifiedIdentifier() instanceof MemberSelectTree name
          && unit.trees.getElement(new TreePath(file, name.getExpression()))
              instanceof TypeElement type
          && unit.mirrors.isSubclass(type.asType(), owner)) {
        return type;
      }
    }
    return owner;
  }

  /**
   * Whether {@code tree} has no receiver, or {@code super}, inside a local class that supplies it.
   */
  boolean isLexical(Tree tree) {
    if (tree instanceof IdentifierTree) {
      return closures.staysInside(
          tree, closures.enclosing.enclosingWith(tree, index.element(tree)));
    }
    return isThroughSuper(tree)
        && !cuts.isLifted(tree)
        && closures.staysInside(
            tree, closures.enclosing.classOfKeyword(requireNonNull(qualifier(tree))));
  }

  /** Whether {@code tree} names a member of an instance whose type is hidden. */
  boolean isOfHiddenInstance(Tree tree) {
    return !Mirrors.isStatic(index.element(tree)) && view.isHidden(site(tree));
  }

  boolean isOfArray(Tree tree) {
    return qualifier(tree) != null && unit.types.erasure(site(tree)).getKind() == TypeKind.ARRAY;
  }

  /** Whether the member that {@code tree} names can be used without a handle. */
  boolean isDirect(Tree tree) {
    Boolean known = direct.get(tree);
    if (known == null) {
      known = findWhetherDirect(tree);
      direct.put(tree, known);
    }
    return known;
  }

  private boolean findWhetherDirect(Tree tree) {
    Element member = index.element(tree);
    if (closures.isCopied(member.getEnclosingElement()) || isOfArray(tree)) {
      return !isThroughSuper(tree)
          || member.getKind().isField()
          || Mirrors.isStatic(member)
          || isLexical(tree);
    }
    if (isThroughSuper(tree)
        && member.getKind() == ElementKind.METHOD
        && !Mirrors.isStatic(member)) {
      return isLexical(tree);
    }
    return isOpen(member, site(tree))
        || (hasWritableSignature(member) && isInheritedByLocalClass(tree, member));
  }

  /** Whether any code in the package can use {@code member} of {@code site}. */
  boolean isOpen(Element member, TypeMirror site) {
    return unit.accessible.canUse(member)
        && hasWritableSignature(member)
        && (view.canName(Mirrors.ownerOf(member))
            || (view.canName(site) && unit.mirrors.isSubclass(site, Mirrors.ownerOf(member))));
  }

  private boolean hasWritableSignature(Element member) {
    if (member instanceof ExecutableElement method) {
      for (TypeParameterElement parameter : method.getTypeParameters()) {
        // The erasure shows only the first bound, but an argument must meet them all.
        if (!parameter.getBounds().stream().allMatch(view::canName)) {
          return false;
        }
      }
    }
    return !view.isHidden(unit.types.erasure(member.asType()));
  }

  private boolean isInheritedByLocalClass(Tree tree, Element member) {
    return member.getModifiers().contains(Modifier.PROTECTED)
        && member.getKind() != ElementKind.CONSTRUCTOR
        && !cuts.isLifted(tree)
        && (isLexical(tree) || closures.staysInside(tree, subclassFor(tree, member)));
  }

  /** The class around {@code tree} that gives it the right to use a protected member. */
  @Nullable TypeElement subclassFor(Tree tree, Element member) {
    return closures.enclosing.classesAround(tree).stream()
        .filter(type -> unit.mirrors.isSubclass(type.asType(), Mirrors.ownerOf(member)))
        .filter(type ->
            Mirrors.isStatic(member)
                || isThroughSuper(tree)
                || unit.mirrors.isSubclass(site(tree), type))
        .findFirst()
        .orElse(null);
  }
}
