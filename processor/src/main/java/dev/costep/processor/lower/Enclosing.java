package dev.costep.processor.lower;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Finds which of the classes around some code supplies an instance or a member to it. */
final class Enclosing {
  private final Unit unit;
  private final TreeIndex index;

  Enclosing(Unit unit, TreeIndex index) {
    this.unit = unit;
    this.index = index;
  }

  /** The class that {@code this} or {@code super}, qualified or not, refers to an instance of. */
  TypeElement classOfKeyword(Tree keyword) {
    List<TypeElement> around = classesAround(keyword);
    return keyword instanceof MemberSelectTree select
            && index.element(select.getExpression()) instanceof TypeElement named
            && around.contains(named)
            && (Syntax.endsIn(keyword, "this") || !named.getKind().isInterface())
        ? named
        : around.get(0);
  }

  /** The classes around {@code site}, innermost first. */
  List<TypeElement> classesAround(Tree site) {
    List<TypeElement> found = new ArrayList<>();
    for (Tree around : index.ancestors(site)) {
      if (around instanceof ClassTree) {
        found.add((TypeElement) index.element(around));
      }
    }
    return found;
  }

  /** The innermost class around {@code site} that declares or inherits {@code member}. */
  @Nullable TypeElement enclosingWith(Tree site, Element member) {
    for (TypeElement type : classesAround(site)) {
      if (inherits(type, member)) {
        return type;
      }
    }
    return null;
  }

  private boolean inherits(TypeElement type, Element member) {
    TypeElement owner = Mirrors.ownerOf(member);
    Set<Modifier> modifiers = member.getModifiers();
    if (type.equals(owner)) {
      return true;
    }
    if (modifiers.contains(Modifier.PRIVATE)
        || !unit.mirrors.isSubclass(type.asType(), owner)
        || (owner.getKind().isInterface()
            && member.getKind() == ElementKind.METHOD
            && Mirrors.isStatic(member))) {
      return false;
    }
    return modifiers.contains(Modifier.PUBLIC)
        || modifiers.contains(Modifier.PROTECTED)
        || (Names.packageOf(type).equals(Names.packageOf(owner))
            && inherits(Mirrors.classOf(type.getSuperclass()), member));
  }

  /** The class whose instance encloses an inner class that is created at {@code site}. */
  @Nullable TypeElement outerFor(Tree site, TypeElement inner) {
    return enclosingWith(
        site instanceof MethodInvocationTree
            ? index.enclosing(site, ClassTree.class::isInstance)
            : site,
        inner);
  }
}
