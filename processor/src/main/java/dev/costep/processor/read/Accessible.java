package dev.costep.processor.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** What a generated top-level class of one package can write of the types in a signature. */
public final class Accessible {
  private final Elements elements;
  private final Types types;
  private final String packageName;
  private final Map<TypeElement, Boolean> nameable = new HashMap<>();

  /** For generated code in the package {@code packageName}. */
  public Accessible(Elements elements, Types types, String packageName) {
    this.elements = elements;
    this.types = types;
    this.packageName = packageName;
  }

  /** Whether the compiler could not resolve some part of {@code type}. */
  public static boolean isUnresolved(@Nullable TypeMirror type) {
    return anyPart(type, part -> part.getKind() == TypeKind.ERROR);
  }

  /** Whether the package can use this class, or this member of a class that it can name. */
  public boolean canUse(Element member) {
    return member.getModifiers().contains(Modifier.PUBLIC)
        || (!member.getModifiers().contains(Modifier.PRIVATE)
            && Names.packageOf(member).equals(packageName));
  }

  /** Whether the package can write all of {@code type}. */
  public boolean canName(TypeMirror type) {
    return !anyPart(
        type,
        part ->
            isUnnameable(part)
                || (part.getKind() == TypeKind.DECLARED && !meetsBounds((DeclaredType) part)));
  }

  private boolean isUnnameable(TypeMirror part) {
    return part.getKind() == TypeKind.ERROR
        || (part.getKind() == TypeKind.DECLARED && !canName(classOf(part)));
  }

  private boolean meetsBounds(DeclaredType type) {
    for (int i = 0; i < type.getTypeArguments().size(); i++) {
      if (!meetsBounds(type, i)) {
        return false;
      }
    }
    return true;
  }

  /**
   * A type variable may have lost a private bound. Any other miss is the user's mistake, which
   * generated code must not repeat.
   */
  private boolean meetsBounds(DeclaredType type, int position) {
    TypeMirror argument = type.getTypeArguments().get(position);
    for (TypeMirror bound : classOf(type).getTypeParameters().get(position).getBounds()) {
      if (argument.getKind() != TypeKind.WILDCARD
          && bound.getKind() == TypeKind.DECLARED
          && !isWrittenAs(argument, bound)) {
        return false;
      }
    }
    return true;
  }

  /** Whether what is written for {@code type} is of the class of {@code parent}. */
  private boolean isWrittenAs(TypeMirror type, TypeMirror parent) {
    if (Members.isNamed(classOf(parent), "java.lang.Object")) {
      return true;
    }
    if (type.getKind() == TypeKind.TYPEVAR) {
      return ((TypeParameterElement) ((TypeVariable) type).asElement())
          .getBounds().stream()
              .anyMatch(bound -> !anyPart(bound, this::isUnnameable) && isWrittenAs(bound, parent));
    }
    return types.isSubtype(types.erasure(type), types.erasure(parent));
  }

  /** Whether the package can name this class, as it can no local one. */
  public boolean canName(TypeElement type) {
    Boolean known = nameable.get(type);
    if (known == null) {
      known =
          canUse(type)
              && (type.getNestingKind() == NestingKind.TOP_LEVEL
                  || (type.getEnclosingElement() instanceof TypeElement outer && canName(outer)));
      nameable.put(type, known);
    }
    return known;
  }

  /**
   * {@code type}, or its nearest supertype that the package can write: a class gives way to its
   * superclass, and a type argument to a wildcard.
   */
  public TypeMirror nearest(TypeMirror type) {
    if (canName(type)) {
      return type;
    }
    return switch (type.getKind()) {
      case ARRAY -> types.getArrayType(nearest(((ArrayType) type).getComponentType()));
      case DECLARED ->
          canName(classOf(type))
              ? withWildcards((DeclaredType) type)
              : nearest(types.directSupertypes(type).get(0));
      default -> elements.getTypeElement("java.lang.Object").asType();
    };
  }

  /** The bounds of {@code parameter}, as far as the package can write them. */
  public List<TypeMirror> nearestBounds(TypeParameterElement parameter) {
    List<TypeMirror> bounds = new ArrayList<>();
    for (TypeMirror bound : parameter.getBounds()) {
      if (bounds.isEmpty() || canName(bound)) {
        bounds.add(nearest(bound));
      }
    }
    return bounds;
  }

  private DeclaredType withWildcards(DeclaredType type) {
    TypeMirror[] arguments = type.getTypeArguments().toArray(new TypeMirror[0]);
    for (int i = 0; i < arguments.length; i++) {
      if (!canName(arguments[i]) || !meetsBounds(type, i)) {
        arguments[i] = types.getWildcardType(null, null);
      }
    }
    return type.getEnclosingType().getKind() == TypeKind.DECLARED
        ? types.getDeclaredType(
            withWildcards((DeclaredType) type.getEnclosingType()), classOf(type), arguments)
        : types.getDeclaredType(classOf(type), arguments);
  }

  private static TypeElement classOf(TypeMirror declared) {
    return (TypeElement) ((DeclaredType) declared).asElement();
  }

  private static boolean anyPart(@Nullable TypeMirror type, Predicate<TypeMirror> test) {
    if (type == null) {
      return false;
    }
    return test.test(type)
        || switch (type.getKind()) {
          case ARRAY -> anyPart(((ArrayType) type).getComponentType(), test);
          case WILDCARD ->
              anyPart(((WildcardType) type).getExtendsBound(), test)
                  || anyPart(((WildcardType) type).getSuperBound(), test);
          case DECLARED ->
              anyPart(((DeclaredType) type).getEnclosingType(), test)
                  || anyPartOf(((DeclaredType) type).getTypeArguments(), test);
          default -> false;
        };
  }

  private static boolean anyPartOf(List<? extends TypeMirror> types, Predicate<TypeMirror> test) {
    for (TypeMirror type : types) {
      if (anyPart(type, test)) {
        return true;
      }
    }
    return false;
  }
}
