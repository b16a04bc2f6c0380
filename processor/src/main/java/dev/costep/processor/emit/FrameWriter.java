package dev.costep.processor.emit;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeParameter;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the class in which a machine keeps its variables while it is suspended. */
final class FrameWriter {
  private static final Code STEP = Code.of("step()");

  private final Machine machine;
  private final Machine.Head head;
  private final Machine.@Nullable Task task;
  private final Registers own;
  private final Listing out;
  private final MemberWriter members;

  FrameWriter(Machine machine, Listing out, MemberWriter members) {
    this.machine = machine;
    this.head = machine.head();
    this.task = head.task();
    this.own = machine.registers();
    this.out = out;
    this.members = members;
  }

  /** Writes nothing for a machine that never needs a frame. */
  void write() {
    if (task == null && !machine.suspends() && !machine.isSplit()) {
      return;
    }
    out.line("")
        .open(
            "static final class ## extends # {",
            head.frame().name(),
            TypeParameter.declare(head.typeParameters()),
            task == null ? Spi.FRAME : Spi.CONTINUATION_TASK.with(List.of(task.result())));
    List<Local> fields = new ArrayList<>(machine.saved());
    if (machine.isSplit()) {
      fields.addAll(List.of(own.step(), own.outcome()));
    }
    for (Local field : fields) {
      out.line("# #;", field.type(), field);
    }

    resume();
    new Releases(machine).writeMethod(out);
    Machine.Generator generator = machine.generator();
    if (generator != null) {
      driveAdopted(generator);
      if (task != null) {
        members.method(head.frame().name(), generator.factory(task.entryOnlyStarts()));
      }
    }
    out.close();
  }

  private void driveAdopted(Machine.Generator generator) {
    out.line("")
        .open("# #(# #) {", Jdk.OBJECT, Spi.DRIVE_ADOPTED, Spi.CARRIER, own.carrier())
        .open("try {");
    continueWith(
        STEP,
        Code.of("null"),
        Map.of(generator.emitter(), Code.of("#.ownEmitter()", Spi.GENERATOR)));
    out.next("} catch (# #) {", Jdk.THROWABLE, own.caught())
        .line("return #.failed(#, null);", own.carrier(), own.caught())
        .close()
        .close();
  }

  private void resume() {
    out.line("")
        .add("protected # resume", Jdk.OBJECT)
        .parameters(List.of(own.carrier(), own.outcome()))
        .open(" {");
    if (task != null && !machine.suspends()) {
      startThroughEntry(task);
    } else if (task != null && !(task.entryOnlyStarts() && machine.resumesItself())) {
      out.line("int # = step();", own.step()).open("if (# == 0) {", own.step());
      startThroughEntry(task);
      out.close();
      continueWith(own.step(), own.outcome(), Map.of());
    } else {
      continueWith(STEP, own.outcome(), Map.of());
    }
    out.close();
  }

  private void continueWith(Code step, Code outcome, Map<Local, Code> replaced) {
    String name = machine.isSplit() ? MachineWriter.partsMethod(machine) : head.name();
    out.add("return #(#, this, #, #", machine.callee(name), own.carrier(), step, outcome);
    if (!machine.isSplit()) {
      Set<Local> saved = new HashSet<>(machine.saved());
      for (Local each : head.parameters()) {
        out.add(
            ", #", replaced.getOrDefault(each, saved.contains(each) ? each : each.type().zero()));
      }
    }
    out.line(");");
  }

  /** Whoever keeps the task must not keep its arguments alive. */
  private void startThroughEntry(Machine.Task start) {
    List<Code> arguments = new ArrayList<>(List.of(own.carrier()));
    for (Local parameter : head.parameters()) {
      if (!(parameter.type() instanceof TypeRef.Primitive)) {
        out.line("# # = this.#;", parameter.type(), parameter, parameter)
            .line("this.# = null;", parameter);
      }
      arguments.add(parameter);
    }
    out.line("return #(#);", start.entry(), Code.list(arguments));
  }
}
