package dev.costep.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.costep.processor.model.Spi;
import dev.costep.processor.read.Accessible;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.StepClass;
import dev.costep.processor.read.StepClass.Step;
import dev.costep.processor.read.StepMethods;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;

/** Writes {@code FooTask}, whose switch calls the methods of a step class. */
public final class StepTaskWriter {
  private static final ClassName STEP_TASK = ClassName.get("dev.costep.spi", "StepTask");
  private static final ClassName CONTINUATION = ClassName.bestGuess(StepMethods.CONTINUATION);

  private final Types types;
  private final StepClass steps;
  private final Signatures signatures;

  /** For one step class. */
  public StepTaskWriter(Types types, Accessible accessible, StepClass steps) {
    this.types = types;
    this.steps = steps;
    this.signatures = new Signatures(accessible, steps.type());
  }

  /** The source text of the class. */
  public String write() {
    TypeElement owner = steps.type();
    TypeSpec.Builder task =
        GeneratedFile.classFor(owner, Names.task(owner))
            .addJavadoc("Runs the steps of a {@code $L}, from step 0.\n", owner.getSimpleName())
            .addTypeVariables(signatures.typeParameters())
            .superclass(ParameterizedTypeName.get(STEP_TASK, signatures.of(steps.result())))
            .addStaticBlock(
                CodeBlock.of("$T.require($L);\n", TypeRefs.raw(Spi.ABI), Spi.ABI_VERSION))
            .addMethod(constructor())
            .addMethod(run())
            .addMethod(stepName())
            .addMethod(resultType());
    List<CodeBlock> takers =
        steps.steps().stream()
            .filter(step -> step.datum().filter(StepTaskWriter::isResult).isPresent())
            .map(step -> CodeBlock.of("$L", step.number()))
            .toList();
    if (!takers.isEmpty()) {
      task.addMethod(
          override("takesResult", TypeName.BOOLEAN)
              .addParameter(int.class, "step")
              .addCode("return switch (step) {\n$>")
              .addStatement("case $L -> true", CodeBlock.join(takers, ",$W"))
              .addStatement("default -> false")
              .addCode("$<};\n")
              .build());
    }
    return GeneratedFile.text(owner, task.build());
  }

  private MethodSpec constructor() {
    return MethodSpec.constructorBuilder()
        .addJavadoc("A task, not yet started, whose state is {@code steps}.\n")
        .addModifiers(Modifier.PUBLIC)
        .addParameter(signatures.of(steps.type().asType()), "steps")
        .addStatement("super(steps)")
        .build();
  }

  private MethodSpec run() {
    StepSwitch cases = new StepSwitch(CodeBlock.of("step"));
    for (Step step : steps.steps()) {
      String origin =
          Members.ownerOf(step.method()).getSimpleName() + "." + step.method().getSimpleName();
      cases.step(step.number(), origin, call(step));
    }
    return override("run", TypeName.VOID)
        .addParameter(int.class, "step")
        .addParameter(ParameterizedTypeName.get(CONTINUATION, signatures.of(steps.result())), "k")
        .addParameter(Object.class, "data")
        .addException(Throwable.class)
        .addStatement("$1T steps = ($1T) steps()", signatures.of(steps.type().asType()))
        .addCode(cases.otherwise(CodeBlock.of("throw noSuchStep(step);\n")).build())
        .build();
  }

  private CodeBlock call(Step step) {
    CodeBlock.Builder code = CodeBlock.builder();
    // A variable of the declared type picks the right one of several overloads.
    step.datum()
        .ifPresent(type -> code.addStatement("$T given = $L", signatures.of(type), read(type)));
    String more = step.datum().isPresent() ? ", given" : "";
    return code.addStatement("steps.$L(k$L)", step.method().getSimpleName(), more)
        .addStatement("return")
        .build();
  }

  private CodeBlock read(TypeMirror datum) {
    if (isResult(datum)) {
      var arguments = ((DeclaredType) datum).getTypeArguments();
      TypeName value = arguments.isEmpty() ? ClassName.OBJECT : erased(arguments.get(0));
      return CodeBlock.of("result(data, $T.class)", value);
    }
    CodeBlock checked = CodeBlock.of("datum(data, $T.class)", erased(datum));
    TypeName declared = signatures.of(datum);
    return declared.equals(erased(datum)) ? checked : CodeBlock.of("($T) $L", declared, checked);
  }

  private MethodSpec stepName() {
    MethodSpec.Builder method =
        override("stepName", ClassName.get(String.class))
            .addParameter(int.class, "step")
            .addCode("return switch (step) {\n$>");
    for (Step step : steps.steps()) {
      method.addStatement("case $L -> $S", step.number(), step.method().getSimpleName());
    }
    return method.addStatement("default -> null").addCode("$<};\n").build();
  }

  private MethodSpec resultType() {
    TypeName anyClass =
        ParameterizedTypeName.get(
            ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class));
    return override("resultType", anyClass)
        .addStatement("return $T.class", erased(steps.result()))
        .build();
  }

  private TypeName erased(TypeMirror type) {
    if (type.getKind() == TypeKind.WILDCARD) {
      TypeMirror bound = ((WildcardType) type).getExtendsBound();
      return bound == null ? ClassName.OBJECT : erased(bound);
    }
    if (type.getKind() == TypeKind.ARRAY) {
      return ArrayTypeName.of(erased(((ArrayType) type).getComponentType()));
    }
    TypeName name = signatures.of(types.erasure(type));
    return name instanceof ParameterizedTypeName generic
        ? generic.rawType()
        : name.withoutAnnotations();
  }

  private static boolean isResult(TypeMirror type) {
    return type instanceof DeclaredType declared
        && Members.isNamed(declared.asElement(), "dev.costep.Result");
  }

  private static MethodSpec.Builder override(String name, TypeName result) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED)
        .returns(result);
  }
}
