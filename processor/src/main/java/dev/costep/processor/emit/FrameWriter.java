package dev.costep.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
  Optional<TypeSpec.Builder> frame() {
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

    if (machine.generator() != null) {
      frame.addMethod(driveAdopted(machine.generator()));
    }
    return Optional.of(frame);
  }

  private MethodSpec driveAdopted(Machine.Generator generator) {
    return MethodSpec.methodBuilder(Spi.DRIVE_ADOPTED)
        .returns(Object.class)
        .addParameter(TypeRefs.of(Spi.CARRIER), own.carrier().name())
        .beginControlFlow("try")
        .addCode(
            continueWith(
                Code.of("null"),
                Map.of(generator.emitter(), Code.of("#.ownEmitter()", Spi.GENERATOR))))
        .nextControlFlow("catch ($T $L)", Throwable.class, own.caught().name())
        .addCode(code.line("return #.failed(#, null);", own.carrier(), own.caught()))
        .endControlFlow()
        .build();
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
    return method.addCode(continueWith(own.outcome(), Map.of())).build();
  }

  private CodeBlock continueWith(Code outcome, Map<Local, Code> replaced) {
    List<Code> arguments =
        new ArrayList<>(List.of(Code.of("#, this, step(), #", own.carrier(), outcome)));
    if (!machine.isSplit()) {
      Set<Local> saved = Set.copyOf(machine.saved());
      for (Local each : head.parameters()) {
        arguments.add(
            replaced.getOrDefault(each, saved.contains(each) ? each : each.type().zero()));
      }
    }
    String name = machine.isSplit() ? MachineWriter.partsMethod(machine) : head.name();
    return code.line("return #(#);", machine.callee(name), Code.list(arguments));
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

  private static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PROTECTED);
  }
}
