package dev.costep.processor.lower;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;

/**
 * Writes expressions for classes, hidden ones included, and what is done with a class as a whole.
 */
final class ClassObjects {
  private static final TypeRef.Named CLASS = TypeRef.named("java.lang", "Class");

  private final Unit unit;
  private final Handles handles;
  private final Map<TypeElement, Code> classes = new HashMap<>();
  private final Map<TypeElement, String> initializers = new HashMap<>();

  ClassObjects(Unit unit, Handles handles) {
    this.unit = unit;
    this.handles = handles;
  }

  /** An expression for the class of the erasure of {@code type}. */
  Code literal(Body body, TypeMirror type) {
    if (body.view.canName(type)) {
      return Code.of("#.class", body.view.erased(type));
    }
    TypeMirror erased = unit.types.erasure(type);
    if (erased instanceof ArrayType array) {
      return Code.of("#.arrayType()", literal(body, array.getComponentType()));
    }
    TypeElement element = Mirrors.classOf(erased);
    Code known = classes.get(element);
    if (known == null) {
      Code lookup = find(body, element);
      known =
          handles.constant(
              CLASS,
              unit.names.fresh(element.getSimpleName() + "$class"),
              lookup,
              body.closures.isOriginal(element));
      classes.put(element, known);
    }
    return known;
  }

  private Code find(Body body, TypeElement hidden) {
    if (hidden.getNestingKind() == NestingKind.TOP_LEVEL) {
      return Code.of("ACCESS$.topLevel(\"#\")", hidden.getQualifiedName());
    }
    TypeElement outer =
        hidden.getNestingKind() == NestingKind.MEMBER ? Mirrors.ownerOf(hidden) : unit.owner;
    return Code.of(
        "#.member(#, \"#\")",
        Spi.ACCESS,
        literal(body, outer.asType()),
        unit.binarySuffix(outer, hidden).substring(1));
  }

  /** Creates an original local class, which may capture the variables with these names. */
  Code localConstructor(Body body, ExecutableElement constructor, List<String> captured) {
    TypeElement type = Mirrors.ownerOf(constructor);
    List<Code> arguments =
        new ArrayList<>(
            List.of(literal(body, type.asType()), Code.of("\"#\"", String.join(" ", captured))));
    Mirrors.parameterTypes(constructor).forEach(each -> arguments.add(literal(body, each)));
    return handles.constant(
        Spi.LOCAL_CONSTRUCTOR,
        unit.names.fresh(type.getSimpleName() + "$create"),
        Code.of(
            "new #(found$ -> found$.setAccessible(true), #)",
            Spi.LOCAL_CONSTRUCTOR,
            Code.list(arguments)));
  }

  /** A statement that initializes the class. */
  Code initialize(Body body, TypeElement type) {
    return Code.of(
        "#();",
        initializers.computeIfAbsent(
            type,
            unused -> {
              String name = unit.names.fresh(type.getSimpleName() + "$initialize");
              Local done = new Local(Jdk.BOOLEAN, name);
              handles.add(new Member.Field(Set.of(Modifier.PRIVATE, Modifier.STATIC), done, null));
              handles.add(
                  name,
                  Jdk.VOID,
                  List.of(),
                  Code.of(
                      "if (!#) {\n  #.initialize(#);\n  # = true;\n}",
                      done,
                      Spi.ACCESS,
                      literal(body, type.asType()),
                      done));
              return name;
            }));
  }
}
