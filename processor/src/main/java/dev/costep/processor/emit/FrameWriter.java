package dev.costep.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Origin;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.Step;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the class in which a machine keeps its variables while it is suspended. */
final class FrameWriter {
  private final Machine machine;
  private final Machine.Head head;
  private final Machine.@Nullable Task task;
  private final Registers own;
  private final CodeWriter code;

  FrameWriter(Machine machine, CodeWriter code) {
    this.machine = machine;
    this.head = machine.head();
    this.task = head.task();
    this.own = machine.registers();
    this.code = code;
  }

  /** Empty for a machine that never needs a frame. */
  Optional<TypeSpec> frame() {
    if (task == null && !machine.suspends() && !machine.isSplit()) {
      return Optional.empty();
    }
    TypeSpec.Builder frame =
        TypeSpec.classBuilder(head.frame().name())
            .addModifiers(Modifier.STATIC, Modifier.FINAL)
            .addTypeVariables(TypeRefs.declare(head.typeParameters()))
            .superclass(
                TypeRefs.of(
                    task == null ? Spi.FRAME : Spi.CONTINUATION_TASK.with(List.of(task.result()))));
    List<Local> fields = new ArrayList<>(machine.saved());
    if (machine.isSplit()) {
      fields.addAll(List.of(own.step(), own.outcome()));
    }
    fields.forEach(field -> frame.addField(TypeRefs.of(field.type()), field.name()));
    frame.addMethod(resume());
    new Releases(machine).method().ifPresent(frame::addMethod);
    if (machine.suspends()) {
      frame.addMethod(location());
    }
    return Optional.of(frame.build());
  }

  private MethodSpec resume() {
    MethodSpec.Builder method =
        override("resume")
            .returns(Object.class)
            .addParameter(TypeRefs.of(Spi.CARRIER), own.carrier().name())
            .addParameter(Object.class, own.outcome().name());
    if (task != null && !machine.suspends()) {
      return method.addCode(startThroughEntry(task)).build();
    }
    if (task != null && !(task.entryOnlyStarts() && machine.resumesItself())) {
      method.beginControlFlow("if (step() == 0)").addCode(startThroughEntry(task)).endControlFlow();
    }
    List<Code> arguments =
        new ArrayList<>(List.of(Code.of("#, this, step(), #", own.carrier(), own.outcome())));
    if (!machine.isSplit()) {
      Set<Local> saved = Set.copyOf(machine.saved());
      head.parameters()
          .forEach(each -> arguments.add(saved.contains(each) ? each : each.type().zero()));
    }
    String name = machine.isSplit() ? MachineWriter.partsMethod(machine) : head.name();
    return method
        .addCode(code.line("return #(#);", machine.callee(name), Code.list(arguments)))
        .build();
  }

  /** Whoever keeps the task must not keep its arguments alive. */
  private CodeBlock startThroughEntry(Machine.Task start) {
    CodeBlock.Builder out = CodeBlock.builder();
    List<Code> arguments = new ArrayList<>(List.of(own.carrier()));
    for (Local parameter : head.parameters()) {
      if (!(parameter.type() instanceof TypeRef.Primitive)) {
        out.add(
            code.line(
                "# # = this.#;\nthis.# = null;",
                parameter.type(),
                parameter,
                parameter,
                parameter));
      }
      arguments.add(parameter);
    }
    return out.add(code.line("return #(#);", start.entry(), Code.list(arguments))).build();
  }

  private MethodSpec location() {
    StringBuilder lines = new StringBuilder();
    for (Step step : machine.steps()) {
      step.await()
          .ifPresent(
              await ->
                  lines
                      .append(' ')
                      .append(step.label().number() + 1)
                      .append(':')
                      .append(await.line()));
    }
    Origin origin = head.origin();
    return override("location")
        .returns(StackTraceElement.class)
        .addCode(
            code.line(
                "return #.waitAt(step(), \"#.##\");",
                head.sourceMap(),
                origin.classSuffix(),
                origin.method(),
                lines))
        .build();
  }

  private static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED);
  }
}
