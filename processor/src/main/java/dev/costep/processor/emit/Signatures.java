package dev.costep.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.costep.processor.read.Accessible;
import dev.costep.processor.read.Members;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.AnnotatedConstruct;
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

/**
 * Writes the types of one member's signature outside its class. There all the type parameters in
 * scope share one list, so one that shadowed another is renamed.
 */
final class Signatures {
  private final Accessible accessible;
  private final Map<TypeParameterElement, String> names = new LinkedHashMap<>();

  Signatures(Accessible accessible, Element member) {
    this.accessible = accessible;
    NameAllocator allocator = new NameAllocator();
    for (TypeParameterElement parameter : Members.typeParametersInScope(member)) {
      names.put(parameter, GeneratedFile.unused(allocator, parameter.getSimpleName().toString()));
    }
  }

  /** The marks of nullness on a declaration or type, which callers' tools want to see. */
  static List<AnnotationSpec> nullness(AnnotatedConstruct construct) {
    return construct.getAnnotationMirrors().stream()
        .filter(
            mark -> mark.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"))
        .map(AnnotationSpec::get)
        .toList();
  }

  List<TypeVariableName> typeParameters() {
    return names.entrySet().stream()
        .map(
            entry ->
                TypeVariableName.get(
                    entry.getValue(),
                    accessible.nearestBounds(entry.getKey()).stream()
                        .map(this::exact)
                        .toArray(TypeName[]::new)))
        .toList();
  }

  /** {@code type}, or the nearest supertype that can be written. */
  TypeName of(TypeMirror type) {
    return exact(accessible.nearest(type));
  }

  private TypeName exact(TypeMirror type) {
    TypeName name =
        switch (type.getKind()) {
          case ARRAY -> ArrayTypeName.of(exact(((ArrayType) type).getComponentType()));
          case DECLARED -> declared((DeclaredType) type);
          case WILDCARD -> wildcard((WildcardType) type);
          case TYPEVAR -> {
            Element variable = ((TypeVariable) type).asElement();
            yield TypeVariableName.get(
                Objects.requireNonNullElse(
                    names.get((TypeParameterElement) variable), variable.toString()));
          }
          default -> TypeName.get(type);
        };
    List<AnnotationSpec> marks = nullness(type);
    return marks.isEmpty() ? name : name.annotated(marks);
  }

  private TypeName declared(DeclaredType type) {
    ClassName raw = ClassName.get((TypeElement) type.asElement());
    List<TypeName> arguments = type.getTypeArguments().stream().map(this::exact).toList();
    if (type.getEnclosingType().getKind() == TypeKind.DECLARED
        && !type.asElement().getModifiers().contains(Modifier.STATIC)
        && exact(type.getEnclosingType()) instanceof ParameterizedTypeName outer) {
      return outer.nestedClass(raw.simpleName(), arguments);
    }
    return arguments.isEmpty()
        ? raw
        : ParameterizedTypeName.get(raw, arguments.toArray(TypeName[]::new));
  }

  private TypeName wildcard(WildcardType type) {
    if (type.getSuperBound() != null) {
      return WildcardTypeName.supertypeOf(exact(type.getSuperBound()));
    }
    return WildcardTypeName.subtypeOf(
        type.getExtendsBound() == null ? ClassName.OBJECT : exact(type.getExtendsBound()));
  }
}
