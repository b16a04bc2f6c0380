package dev.costep.processor.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Questions about declarations that need only the standard element API. */
public final class Members {
  private Members() {}

  /** The enclosing element of anything that lies in a package. */
  public static Element parentOf(Element element) {
    return requireNonNull(element.getEnclosingElement());
  }

  /** The class that declares {@code method}. */
  public static TypeElement ownerOf(ExecutableElement method) {
    return (TypeElement) parentOf(method);
  }

  /** The top-level class around a member class, or the class itself. */
  public static TypeElement topLevelOf(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer ? topLevelOf(outer) : type;
  }

  /** {@code type} and its member classes at every depth, in source order. */
  public static List<TypeElement> withMemberClasses(TypeElement type) {
    List<TypeElement> found = new ArrayList<>(List.of(type));
    for (TypeElement member : ElementFilter.typesIn(type.getEnclosedElements())) {
      found.addAll(withMemberClasses(member));
    }
    return found;
  }

  /** The class of this name in the package of {@code type}. Other modules are not searched. */
  public static @Nullable TypeElement findBeside(
      Elements elements, TypeElement type, String simpleName) {
    ModuleElement module = elements.getModuleOf(type);
    String name = Names.beside(type, simpleName);
    return module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name);
  }

  /** The methods that {@code type} itself declares with the named annotation. */
  public static List<ExecutableElement> methodsWith(TypeElement type, String annotation) {
    List<ExecutableElement> found = new ArrayList<>();
    for (Element member : type.getEnclosedElements()) {
      if (has(member, annotation) && member.getKind() == ElementKind.METHOD) {
        found.add((ExecutableElement) member);
      }
    }
    return found;
  }

  /** The methods of its class's supertypes that {@code method} overrides, superclasses' first. */
  public static List<ExecutableElement> overriddenBy(Elements elements, ExecutableElement method) {
    Set<Element> ancestors = new LinkedHashSet<>();
    addAncestors(ownerOf(method), ancestors);
    List<ExecutableElement> found = new ArrayList<>();
    for (Element ancestor : ancestors) {
      for (Element member : ancestor.getEnclosedElements()) {
        if (member.getSimpleName().equals(method.getSimpleName())
            && member instanceof ExecutableElement other
            && elements.overrides(method, other, ownerOf(method))) {
          found.add(other);
        }
      }
    }
    return found;
  }

  private static void addAncestors(TypeElement type, Set<Element> ancestors) {
    for (TypeMirror parent : StepMethods.supertypesOf(type)) {
      if (parent.getKind() == TypeKind.DECLARED
          && ((DeclaredType) parent).asElement() instanceof TypeElement element
          && ancestors.add(element)) {
        addAncestors(element, ancestors);
      }
    }
  }

  /** Whether {@code element} carries the annotation with this qualified name. */
  public static boolean has(Element element, String annotation) {
    return annotation(element, annotation).isPresent();
  }

  /** The annotation with this qualified name on {@code element}. */
  public static Optional<AnnotationMirror> annotation(Element element, String annotation) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (isNamed(mirror.getAnnotationType().asElement(), annotation)) {
        return Optional.of(mirror);
      }
    }
    return Optional.empty();
  }

  /** Whether {@code element} is the class with this qualified name. */
  public static boolean isNamed(Element element, String qualifiedName) {
    return element instanceof TypeElement type
        && type.getQualifiedName().contentEquals(qualifiedName);
  }

  /** Whether a generated class in the same package can name {@code type}. */
  public static boolean isNameable(TypeElement type) {
    return type.getNestingKind() == NestingKind.TOP_LEVEL
        || (type.getNestingKind() == NestingKind.MEMBER
            && !type.getModifiers().contains(Modifier.PRIVATE)
            && isNameable((TypeElement) parentOf(type)));
  }

  /** Whether {@code type} is, or lies within, a local or anonymous class. */
  public static boolean isLocal(TypeElement type) {
    return type.getNestingKind() == NestingKind.MEMBER
        ? isLocal((TypeElement) parentOf(type))
        : type.getNestingKind() != NestingKind.TOP_LEVEL;
  }

  /** Whether code in other packages can name {@code type}, if only from a subclass. */
  public static boolean isExposed(TypeElement type) {
    return (type.getModifiers().contains(Modifier.PUBLIC)
            || type.getModifiers().contains(Modifier.PROTECTED))
        && (!(type.getEnclosingElement() instanceof TypeElement outer) || isExposed(outer));
  }

  /** The type parameters that a member can use, outermost first, its own included. */
  public static List<TypeParameterElement> typeParametersInScope(Element member) {
    List<TypeParameterElement> found = new ArrayList<>();
    if (!member.getModifiers().contains(Modifier.STATIC)
        && member.getEnclosingElement() instanceof TypeElement outer) {
      found.addAll(typeParametersInScope(outer));
    }
    found.addAll(((Parameterizable) member).getTypeParameters());
    return found;
  }
}
