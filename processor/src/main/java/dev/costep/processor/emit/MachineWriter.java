package dev.costep.processor.emit;

import static java.util.function.Predicate.not;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.Step;
import dev.costep.processor.model.TypeParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Writes a machine as a static method. Its variables are plain locals, which are copied to a frame
 * only when a call really suspends. A machine that is too big for the JIT gets a method for each
 * part instead, and keeps its variables in the frame.
 */
final class MachineWriter {
  private final Machine machine;
  private final Machine.Head head;
  private final Registers own;
  private final CodeWriter plain;
  private final CodeWriter code;
  private final Local frame;
  private final Releases releases;

  MachineWriter(Machine machine, CodeWriter plain) {
    this.machine = machine;
    this.head = machine.head();
    this.own = machine.registers();
    this.plain = plain;
    this.code = plain.inside(machine);
    this.releases = new Releases(machine);
    this.frame =
        new Local(
            head.frame().with(TypeParameter.variables(head.typeParameters())), own.frame().name());
  }

  /** The method that resumes a split machine. */
  static String partsMethod(Machine machine) {
    return machine.head().name() + "$parts";
  }

  List<MethodSpec> methods() {
    if (machine.parts().isEmpty()) {
      return List.of();
    }
    if (!machine.isSplit()) {
      return List.of(whole());
    }
    List<MethodSpec> methods = new ArrayList<>(List.of(splitStart(), splitDriver()));
    for (int i = 0; i < machine.parts().size(); i++) {
      methods.add(part(i));
    }
    return methods;
  }

  private MethodSpec whole() {
    boolean resumes = machine.resumesItself();
    MethodSpec.Builder method =
        method(head.name(), resumes ? resumption() : List.of(own.carrier()));
    head.parameters().forEach(each -> method.addParameter(TypeRefs.of(each.type()), each.name()));
    CaseWriter cases = new CaseWriter(machine, machine.steps(), code, releases);
    if (!resumes && cases.switches()) {
      method.addCode(code.line("int # = 0;", own.step()));
    }
    if (!resumes) {
      method.addCode(code.line("# # = null;", Jdk.OBJECT, own.outcome()));
    }
    machine
        .variables()
        .forEach(
            each -> method.addCode(code.line("# # = #;", each.type(), each, each.type().zero())));
    Set<Local> parameters = Set.copyOf(head.parameters());
    List<Local> restored =
        machine.saved().stream().filter(each -> !parameters.contains(each)).toList();
    if (resumes && !restored.isEmpty()) {
      method.beginControlFlow("if ($L != null)", frame.name());
      restored.forEach(each -> method.addCode(code.line("# = #.#;", each, frame, each)));
      method.endControlFlow();
    }
    method.addCode(cases.write());
    if (resumes) {
      method
          .beginControlFlow("if ($L == null)", frame.name())
          .addCode(code.line("# = new #();", frame, frame.type()));
      machine.saved().stream()
          .filter(machine.unchanging()::contains)
          .forEach(each -> method.addCode(save(each)));
      method.endControlFlow();
      machine.saved().stream()
          .filter(not(machine.unchanging()::contains))
          .forEach(each -> method.addCode(save(each)));
      method.addCode(suspend());
    }
    return method.build();
  }

  private MethodSpec splitStart() {
    MethodSpec.Builder method = method(head.name(), List.of(own.carrier()));
    head.parameters().forEach(each -> method.addParameter(TypeRefs.of(each.type()), each.name()));
    method.addCode(plain.line("# # = new #();", frame.type(), frame, frame.type()));
    head.parameters().forEach(each -> method.addCode(save(each)));
    return method
        .addCode(
            plain.line(
                "return #(#, #, 0, null);",
                machine.callee(partsMethod(machine)),
                own.carrier(),
                frame))
        .build();
  }

  /** A part that reaches a step of another returns the frame, without having suspended. */
  private MethodSpec splitDriver() {
    MethodSpec.Builder method =
        method(partsMethod(machine), resumption()).beginControlFlow("while (true)");
    for (int i = 0; i < machine.parts().size(); i++) {
      List<Step> steps = machine.parts().get(i);
      method.addCode(
          plain.line(
              "#if (# <= #) # = #(#);",
              i == 0 ? "" : "else ",
              own.step(),
              steps.get(steps.size() - 1).label().number(),
              own.outcome(),
              machine.callee(head.name() + "$" + i),
              Code.list(resumption())));
    }
    return method
        .addCode(
            plain.line(
                "if (# != # || #.suspended()) return #;",
                own.outcome(),
                frame,
                own.carrier(),
                own.outcome()))
        .addCode(plain.line("# = #.#;", own.step(), frame, own.step()))
        .addCode(plain.line("# = #.#;", own.outcome(), frame, own.outcome()))
        .addCode(plain.line("#.# = null;", frame, own.outcome()))
        .endControlFlow()
        .build();
  }

  private MethodSpec part(int index) {
    List<Step> steps = machine.parts().get(index);
    MethodSpec.Builder method =
        method(head.name() + "$" + index, resumption())
            .addCode(new CaseWriter(machine, steps, code, releases).write());
    if (steps.stream().anyMatch(step -> step.await().isPresent())) {
      method.addCode(suspend());
    }
    return method.build();
  }

  private List<Local> resumption() {
    return List.of(own.carrier(), frame, own.step(), own.outcome());
  }

  private CodeBlock save(Local variable) {
    return plain.line("#.# = #;", frame, variable, variable);
  }

  private CodeBlock suspend() {
    return plain.line(
        "return #.suspend(#, #, #);", own.carrier(), frame, own.step(), own.outcome());
  }

  private MethodSpec.Builder method(String name, List<Local> parameters) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.STATIC)
            .addTypeVariables(TypeRefs.declare(head.typeParameters()))
            .returns(Object.class);
    parameters.forEach(each -> method.addParameter(TypeRefs.of(each.type()), each.name()));
    return method;
  }
}
