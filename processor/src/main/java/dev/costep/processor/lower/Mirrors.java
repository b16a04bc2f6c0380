package dev.costep.processor.lower;

import dev.costep.processor.read.Members;
import dev.costep.processor.read.Suspension;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.UnionType;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Questions about types whose answers do not depend on where the code is. */
final class Mirrors {
  private final Types types;
  private final Elements elements;
  private final Map<String, TypeMirror> jdk = new HashMap<>();
  private final Map<Element, TypeMirror> primitives = new HashMap<>();
  private final Map<Element, ExecutableElement> functionalMethods = new HashMap<>();
  final TypeMirror object;

  Mirrors(Types types, Elements elements) {
    this.types = types;
    this.elements = elements;
    this.object = named("java.lang.Object");
    for (TypeKind kind : TypeKind.values()) {
      if (kind.isPrimitive()) {
        PrimitiveType primitive = types.getPrimitiveType(kind);
        primitives.put(types.boxedClass(primitive), primitive);
      }
    }
  }

  /** The raw type of a class of the JDK. */
  TypeMirror named(String name) {
    return jdk.computeIfAbsent(
        name, unused -> types.erasure(elements.getTypeElement(name).asType()));
  }

  /** The method that a lambda of this type implements. */
  ExecutableElement functionalMethod(TypeMirror type) {
    return functionalMethods.computeIfAbsent(
        ((DeclaredType) type).asElement(),
        unused -> Suspension.functionalMethod(elements, type).orElseThrow());
  }

  static boolean isString(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && Members.isNamed(classOf(type), "java.lang.String");
  }

  static boolean isPrimitive(TypeMirror type) {
    return type.getKind().isPrimitive();
  }

  static boolean isVoid(TypeMirror type) {
    return type.getKind() == TypeKind.VOID;
  }

  static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  static TypeElement classOf(TypeMirror declared) {
    return (TypeElement) ((DeclaredType) declared).asElement();
  }

  static TypeElement ownerOf(Element member) {
    return (TypeElement) Members.parentOf(member);
  }

  /** Whether this is a member class whose instances have an enclosing instance. */
  static boolean isInner(TypeElement type) {
    return type.getNestingKind() == NestingKind.MEMBER
        && type.getKind() == ElementKind.CLASS
        && !isStatic(type);
  }

  /** The interface or class that an anonymous class is declared with. */
  static TypeMirror baseOf(TypeElement anonymous) {
    return anonymous.getInterfaces().isEmpty()
        ? anonymous.getSuperclass()
        : anonymous.getInterfaces().get(0);
  }

  static List<TypeMirror> parameterTypes(ExecutableElement method) {
    return List.copyOf(((ExecutableType) method.asType()).getParameterTypes());
  }

  /** The parts of an intersection, or else the type itself. */
  static List<? extends TypeMirror> bounds(TypeMirror type) {
    return type.getKind() == TypeKind.INTERSECTION
        ? ((IntersectionType) type).getBounds()
        : List.of(type);
  }

  /** Whether {@code type}, or any type that it is built from or bounded by, passes the test. */
  static boolean anyPart(@Nullable TypeMirror type, Predicate<TypeMirror> test) {
    return anyPart(type, test, new HashSet<>());
  }

  private static boolean anyPart(
      @Nullable TypeMirror type, Predicate<TypeMirror> test, Set<Element> seen) {
    if (type == null) {
      return false;
    }
    return test.test(type)
        || switch (type.getKind()) {
          case ARRAY -> anyPart(((ArrayType) type).getComponentType(), test, seen);
          case INTERSECTION -> anyPartOf(bounds(type), test, seen);
          case UNION -> anyPartOf(((UnionType) type).getAlternatives(), test, seen);
          case WILDCARD ->
              anyPart(((WildcardType) type).getExtendsBound(), test, seen)
                  || anyPart(((WildcardType) type).getSuperBound(), test, seen);
          case EXECUTABLE ->
              anyPartOf(((ExecutableType) type).getParameterTypes(), test, seen)
                  || anyPartOf(((ExecutableType) type).getThrownTypes(), test, seen)
                  || anyPart(((ExecutableType) type).getReturnType(), test, seen);
          case DECLARED ->
              anyPartOf(((DeclaredType) type).getTypeArguments(), test, seen)
                  || (classOf(type).getNestingKind() == NestingKind.MEMBER
                      && anyPart(((DeclaredType) type).getEnclosingType(), test, seen));
          case TYPEVAR ->
              seen.add(((TypeVariable) type).asElement())
                  && (anyPart(((TypeVariable) type).getUpperBound(), test, seen)
                      || anyPart(((TypeVariable) type).getLowerBound(), test, seen));
          default -> false;
        };
  }

  private static boolean anyPartOf(
      List<? extends TypeMirror> types, Predicate<TypeMirror> test, Set<Element> seen) {
    for (TypeMirror type : types) {
      if (anyPart(type, test, seen)) {
        return true;
      }
    }
    return false;
  }

  boolean isSubclass(TypeMirror type, TypeElement parent) {
    return types.isSubtype(types.erasure(type), types.erasure(parent.asType()));
  }

  /** The primitive type that {@code type} is or unboxes to, or else {@code type} itself. */
  TypeMirror unboxed(TypeMirror type) {
    TypeMirror erased = types.erasure(type);
    return erased.getKind() == TypeKind.DECLARED
        ? primitives.getOrDefault(classOf(erased), type)
        : type;
  }

  TypeMirror boxed(TypeMirror type) {
    if (isVoid(type)) {
      return named("java.lang.Void");
    }
    return isPrimitive(type) ? types.boxedClass((PrimitiveType) type).asType() : type;
  }

  /** {@code type} as its supertype {@code parent}, if it has that one. */
  Optional<DeclaredType> asSuper(TypeMirror type, TypeElement parent) {
    if (type.getKind() == TypeKind.DECLARED && classOf(type).equals(parent)) {
      return Optional.of((DeclaredType) type);
    }
    List<? extends TypeMirror> above =
        switch (type.getKind()) {
          case TYPEVAR -> List.of(((TypeVariable) type).getUpperBound());
          case INTERSECTION -> bounds(type);
          case DECLARED -> types.directSupertypes(type);
          default -> List.of();
        };
    for (TypeMirror each : above) {
      Optional<DeclaredType> found = asSuper(each, parent);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** The signature that {@code method} has on a receiver of type {@code site}. */
  ExecutableType signatureIn(TypeMirror site, ExecutableElement method) {
    Optional<DeclaredType> owner = asSuper(site, ownerOf(method));
    return (ExecutableType)
        (owner.isPresent() ? types.asMemberOf(owner.get(), method) : method.asType());
  }

  /** What a for loop takes from an array or an iterable of this type. */
  TypeMirror elementOf(TypeMirror source) {
    if (types.erasure(source).getKind() == TypeKind.ARRAY) {
      return ((ArrayType) (source.getKind() == TypeKind.ARRAY ? source : types.erasure(source)))
          .getComponentType();
    }
    List<? extends TypeMirror> arguments =
        asSuper(source, classOf(named("java.lang.Iterable"))).orElseThrow().getTypeArguments();
    TypeMirror element = arguments.isEmpty() ? object : arguments.get(0);
    return element instanceof WildcardType wildcard
        ? Objects.requireNonNullElse(wildcard.getExtendsBound(), object)
        : element;
  }

  /** Whether a call with arguments of these types packs its last ones in an array. */
  boolean spreads(
      ExecutableElement method,
      List<? extends TypeMirror> parameters,
      List<? extends TypeMirror> arguments) {
    int last = parameters.size() - 1;
    return method.isVarArgs()
        && (arguments.size() != parameters.size()
            || !(arguments.get(last).getKind() == TypeKind.NULL
                || types.isAssignable(
                    types.erasure(arguments.get(last)), types.erasure(parameters.get(last)))));
  }
}
