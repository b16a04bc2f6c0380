package dev.costep.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.costep.processor.model.Namer;
import dev.costep.processor.model.Spi;
import dev.costep.processor.read.Accessible;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Signatures;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Writes {@code FooTasks}, which needs only signatures, and a stand-in for what it calls. */
public final class Factories {
  private static final ClassName TASK = TypeRefs.raw(Spi.CONTINUATION_TASK);

  private final Accessible accessible;
  private final TypeElement owner;
  private final List<ExecutableElement> methods;
  private final ClassName machines;

  /** For these suspending methods of {@code owner}, none of them private. */
  public Factories(Accessible accessible, TypeElement owner, List<ExecutableElement> methods) {
    this.accessible = accessible;
    this.owner = owner;
    this.methods = methods;
    this.machines = ClassName.get(Names.packageOf(owner), Names.steps(owner));
  }

  /** The source of {@code FooTasks}. */
  public String tasks() {
    TypeSpec.Builder type =
        classFor(Names.tasks(owner))
            .addJavadoc(
                "Builds the tasks of {@code $L}'s suspending methods.\n", owner.getSimpleName());
    methods.forEach(method -> type.addMethod(factory(method)));
    return text(type);
  }

  /**
   * The source of a {@code Foo_Steps} with no machines. With it, a compilation that is bound to
   * fail shows the user's own errors and none in generated code.
   */
  public String standIn() {
    TypeSpec.Builder type = classFor(machines.simpleName());

    for (ExecutableElement method : methods) {
      type.addMethod(
          header(Names.taskMethod(method), method)
              .addStatement(
                  "throw new $T($S)",
                  IllegalStateException.class,
                  owner.getSimpleName() + " was compiled with errors")
              .build());
    }
    return text(type);
  }

  private TypeSpec.Builder classFor(String name) {
    return GeneratedFile.classFor(name, Members.isExposed(owner))
        .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
  }

  private String text(TypeSpec.Builder type) {
    return JavaFile.builder(Names.packageOf(owner), type.build())
        .addFileComment("Written by Costep from $L. Do not edit.", owner.getQualifiedName())
        .build()
        .toString();
  }

  private MethodSpec factory(ExecutableElement method) {
    MethodSpec.Builder factory = header(method.getSimpleName().toString(), method);
    List<ParameterSpec> parameters = factory.build().parameters();
    factory.addJavadoc("The task of {@code $L}, not yet started.\n", method.getSimpleName());
    for (Modifier access : List.of(Modifier.PUBLIC, Modifier.PROTECTED)) {
      if (method.getModifiers().contains(access)) {
        factory.addModifiers(access);
      }
    }
    if (method.isVarArgs()) {
      // Only the method itself can pollute the heap, and javac has judged that at its declaration.
      factory.varargs().addAnnotation(SafeVarargs.class);
    }
    if (method.getAnnotation(Deprecated.class) != null) {
      factory.addAnnotation(AnnotationSpec.get(method.getAnnotation(Deprecated.class)));
    }
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      factory.addStatement(
          "$T.requireNonNull($L, $S)",
          Objects.class,
          parameters.get(0).name(),
          "the receiver of " + method.getSimpleName() + "()");
    }
    CodeBlock arguments =
        parameters.stream()
            .map(each -> CodeBlock.of("$L", each.name()))
            .collect(CodeBlock.joining(", "));
    return factory
        .addStatement("return $T.$L($L)", machines, Names.taskMethod(method), arguments)
        .build();
  }

  private MethodSpec.Builder header(String name, ExecutableElement method) {
    Signatures signatures = new Signatures(accessible, method);
    TypeName result =
        method.getReturnType().getKind() == TypeKind.VOID
            ? ClassName.get(Void.class)
            : TypeRefs.of(signatures.of(method.getReturnType())).box();
    MethodSpec.Builder header =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.STATIC)
            .addTypeVariables(TypeRefs.declare(signatures.typeParameters()))
            .returns(ParameterizedTypeName.get(TASK, result));
    Namer names = new Namer();
    // A parameter with one of these names would hide what the body refers to.
    names.reserve(List.of("java", "Objects", machines.simpleName()));
    List<ParameterSpec> own =
        method.getParameters().stream().map(each -> parameter(each, signatures, names)).toList();
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      header.addParameter(TypeRefs.of(signatures.of(owner.asType())), names.fresh("self"));
    }
    return header.addParameters(own);
  }

  private static ParameterSpec parameter(
      VariableElement parameter, Signatures signatures, Namer names) {
    TypeName type = TypeRefs.of(signatures.of(parameter.asType()));
    var spec = ParameterSpec.builder(type, names.fresh(parameter.getSimpleName().toString()));
    // An annotation that targets both declarations and types is already on the type.
    return Signatures.nullness(parameter.asType()).isEmpty()
        ? spec.addAnnotations(TypeRefs.annotations(Signatures.nullness(parameter))).build()
        : spec.build();
  }
}
