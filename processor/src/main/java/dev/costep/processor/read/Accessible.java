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
            part.getKind() == TypeKind.ERROR
                || (part.getKind() == TypeKind.DECLARED && !canName(classOf(part))));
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
    TypeMirror[] arguments =
        type.getTypeArguments().stream()
            .map(argument -> canName(argument) ? argument : types.getWildcardType(null, null))
            .toArray(TypeMirror[]::new);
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
