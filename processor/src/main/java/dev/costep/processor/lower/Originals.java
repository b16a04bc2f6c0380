package dev.costep.processor.lower;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Syntax;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds the local and anonymous classes that cannot be copied, because they are built on something
 * private or edited by Lombok. Generated code uses the classes that the compiler makes of the
 * user's own method, and treats them as it does any hidden type.
 */
final class Originals {
  private final Unit unit;
  private final TreeIndex index;
  private final Set<Tree> originals = new LinkedHashSet<>();

  Originals(Unit unit, TreeIndex index) {
    this.unit = unit;
    this.index = index;
    List<ClassTree> classes = index.classes();
    if (classes.isEmpty()) {
      return;
    }
    int known = -1;
    while (known < originals.size()) {
      known = originals.size();
      classes.stream()
          .filter(each -> overridesWithHiddenTypes(each) || usesLombok(each))
          .forEach(originals::add);
      List.copyOf(originals).forEach(this::addRelated);
    }
    // An original runs as plain Java. Without one, a copy gets by if it can name its supertypes.
    if (originals.stream()
        .flatMap(each -> index.subtree(each).stream())
        .anyMatch(this::needsCoroutine)) {
      if (classes.stream().anyMatch(this::usesLombok)) {
        throw new LoweringException(
            (ExecutableElement) index.element(index.all().get(0)),
            "A class in this method uses Lombok, and it or a class that it mentions holds suspending"
                + " code. Write out what Lombok would add, or declare that class outside the method.");
      }
      originals.clear();
    }
  }

  boolean contains(@Nullable Element type) {
    return !originals.isEmpty() && originals.contains(index.declaration(type));
  }

  /** What Lombok adds to a class has no text that could be copied. */
  private boolean usesLombok(Tree type) {
    return index.subtree(type).stream()
        .anyMatch(tree ->
            tree instanceof AnnotationTree
                && String.valueOf(index.findType(tree)).startsWith("lombok."));
  }

  private boolean overridesWithHiddenTypes(Tree tree) {
    TypeElement type = (TypeElement) index.element(tree);
    return unit.types.directSupertypes(type.asType()).stream().anyMatch(this::isHidden)
        || ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .anyMatch(method -> isHidden(method.asType()))
        || index.subtree(tree).stream().anyMatch(this::callsHiddenConstructor);
  }

  private boolean callsHiddenConstructor(Tree tree) {
    if (!(tree instanceof MethodInvocationTree call)
        || !Syntax.endsIn(call.getMethodSelect(), "super")) {
      return false;
    }
    Element constructor = index.element(call);
    return index.declaration(constructor) == null
        && index.declaration(constructor.getEnclosingElement()) == null
        && (constructor.getModifiers().contains(Modifier.PRIVATE)
            || isHidden(unit.types.erasure(constructor.asType())));
  }

  private boolean isHidden(TypeMirror type) {
    return Mirrors.anyPart(
        type, part -> part.getKind() == TypeKind.DECLARED && isHidden(Mirrors.classOf(part)));
  }

  private boolean isHidden(TypeElement type) {
    return index.declaration(type) == null
        ? !unit.accessible.canName(unit.types.erasure(type.asType()))
        : contains(type);
  }

  /** An original knows only the originals of the classes around it, in it and used by it. */
  private void addRelated(Tree original) {
    for (Tree around : index.ancestors(original)) {
      if (around instanceof ClassTree) {
        add(index.element(around));
      }
    }
    for (Tree part : index.subtree(original)) {
      Mirrors.anyPart(
          part instanceof ClassTree ? index.type(part) : index.findType(part),
          type -> {
            if (type.getKind() == TypeKind.DECLARED) {
              add(Mirrors.classOf(type));
            }
            return false;
          });
    }
  }

  private void add(Element type) {
    Tree declaration = index.declaration(type);
    if (declaration != null) {
      originals.add(declaration);
    }
  }

  private boolean needsCoroutine(Tree tree) {
    Element callee =
        tree instanceof MethodInvocationTree || tree instanceof MemberReferenceTree
            ? index.findElement(tree)
            : null;
    return Suspension.isSuspend(callee) || Suspension.isInScope(callee);
  }
}
