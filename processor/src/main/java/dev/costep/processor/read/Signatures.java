package dev.costep.processor.read;

import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Namer;
import dev.costep.processor.model.TypeParameter;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/**
 * The types of one member's signature, as code outside its class writes them. There all the type
 * parameters in scope share one list, so one that shadowed another is renamed.
 */
public final class Signatures {
  private final Accessible accessible;
  private final Map<TypeParameterElement, String> names = new LinkedHashMap<>();

  /** For a class or a method. */
  public Signatures(Accessible accessible, Element member) {
    this.accessible = accessible;
    Namer namer = new Namer();
    for (TypeParameterElement parameter : Members.typeParametersInScope(member)) {
      names.put(parameter, namer.fresh(parameter.getSimpleName().toString()));
    }
  }

  /**
   * The marks of nullness on a declaration or type, if generated code can write them with no
   * values.
   */
  public List<TypeRef.Named> nullness(AnnotatedConstruct construct) {
    List<TypeRef.Named> marks = new ArrayList<>();
    for (AnnotationMirror mirror : construct.getAnnotationMirrors()) {
      TypeElement mark = (TypeElement) mirror.getAnnotationType().asElement();
      if (mark.getSimpleName().contentEquals("Nullable")
          && accessible.canName(mirror.getAnnotationType())
          && ElementFilter.methodsIn(mark.getEnclosedElements()).stream()
              .allMatch(value -> value.getDefaultValue() != null)) {
        marks.add(named(mark));
      }
    }
    return marks;
  }

  /** The type parameters in scope, outermost first. */
  public List<TypeParameter> typeParameters() {
    List<TypeParameter> declared = new ArrayList<>();
    names.forEach((parameter, name) ->
        declared.add(
            new TypeParameter(
                new TypeRef.Variable(name), exact(accessible.nearestBounds(parameter)))));
    return declared;
  }

  /** {@code type}, or the nearest supertype that can be written. */
  public TypeRef of(TypeMirror type) {
    return exact(accessible.nearest(type));
  }

  private List<TypeRef> exact(List<? extends TypeMirror> types) {
    List<TypeRef> written = new ArrayList<>();
    for (TypeMirror type : types) {
      written.add(exact(type));
    }
    return written;
  }

  private TypeRef exact(TypeMirror type) {
    List<TypeRef.Named> marks = nullness(type);
    return marks.isEmpty() ? unmarked(type) : new TypeRef.Marked(marks, unmarked(type));
  }

  private TypeRef unmarked(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> new TypeRef.Array(exact(((ArrayType) type).getComponentType()));
      case DECLARED -> declared((DeclaredType) type);
      case WILDCARD -> wildcard((WildcardType) type);
      case TYPEVAR -> {
        TypeParameterElement variable = (TypeParameterElement) ((TypeVariable) type).asElement();
        yield new TypeRef.Variable(names.getOrDefault(variable, variable.toString()));
      }
      default -> TypeRef.primitive(type.getKind());
    };
  }

  private TypeRef.Named declared(DeclaredType type) {
    TypeElement element = (TypeElement) type.asElement();
    TypeRef.Named raw =
        type.getEnclosingType().getKind() == TypeKind.DECLARED
                && !element.getModifiers().contains(Modifier.STATIC)
            ? declared((DeclaredType) type.getEnclosingType())
                .member(element.getSimpleName().toString())
            : named(element);
    return raw.with(exact(type.getTypeArguments()));
  }

  private TypeRef wildcard(WildcardType type) {
    return type.getSuperBound() != null
        ? new TypeRef.Wildcard(false, exact(type.getSuperBound()))
        : new TypeRef.Wildcard(
            true, type.getExtendsBound() == null ? Jdk.OBJECT : exact(type.getExtendsBound()));
  }

  /** A top-level or member class, with no type arguments. */
  public static TypeRef.Named named(TypeElement type) {
    String name = type.getSimpleName().toString();
    return type.getEnclosingElement() instanceof TypeElement outer
        ? named(outer).member(name)
        : TypeRef.named(Names.packageOf(type), name);
  }
}
