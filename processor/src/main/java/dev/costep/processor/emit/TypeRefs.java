package dev.costep.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.costep.processor.model.TypeParameter;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;

/** Turns the model's types into JavaPoet's. */
final class TypeRefs {
  private TypeRefs() {}

  static TypeName of(TypeRef type) {
    if (type instanceof TypeRef.Primitive primitive) {
      return switch (primitive) {
        case VOID -> TypeName.VOID;
        case BOOLEAN -> TypeName.BOOLEAN;
        case BYTE -> TypeName.BYTE;
        case SHORT -> TypeName.SHORT;
        case CHAR -> TypeName.CHAR;
        case INT -> TypeName.INT;
        case LONG -> TypeName.LONG;
        case FLOAT -> TypeName.FLOAT;
        case DOUBLE -> TypeName.DOUBLE;
      };
    }
    if (type instanceof TypeRef.Variable variable) {
      return TypeVariableName.get(variable.name());
    }
    if (type instanceof TypeRef.Array array) {
      return ArrayTypeName.of(of(array.component()));
    }
    if (type instanceof TypeRef.Wildcard wildcard) {
      TypeName bound = of(wildcard.bound());
      return wildcard.upper()
          ? WildcardTypeName.subtypeOf(bound)
          : WildcardTypeName.supertypeOf(bound);
    }
    if (type instanceof TypeRef.Marked marked) {
      return of(marked.type()).annotated(annotations(marked.marks()));
    }
    TypeRef.Named named = (TypeRef.Named) type;
    List<TypeName> arguments = of(named.arguments());
    if (named.outer() != null && of(named.outer()) instanceof ParameterizedTypeName outer) {
      return outer.nestedClass(named.name(), arguments);
    }
    return arguments.isEmpty()
        ? raw(named)
        : ParameterizedTypeName.get(raw(named), arguments.toArray(new TypeName[0]));
  }

  static List<TypeName> of(List<TypeRef> types) {
    List<TypeName> names = new ArrayList<>();
    for (TypeRef type : types) {
      names.add(of(type));
    }
    return names;
  }

  private static List<AnnotationSpec> annotations(List<TypeRef.Named> marks) {
    return marks.stream().map(mark -> AnnotationSpec.builder(raw(mark)).build()).toList();
  }

  static ClassName raw(TypeRef.Named type) {
    return type.outer() == null
        ? ClassName.get(type.packageName(), type.name())
        : raw(type.outer()).nestedClass(type.name());
  }

  static List<TypeVariableName> declare(List<TypeParameter> parameters) {
    return parameters.stream()
        .map(each ->
            TypeVariableName.get(
                each.variable().name(), of(each.bounds()).toArray(TypeName[]::new)))
        .toList();
  }
}
