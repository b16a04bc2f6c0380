package dev.costep.processor.emit;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.Step;
import dev.costep.processor.model.TypeParameter;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the methods of a machine. Its variables are plain locals, which are copied to a frame only
 * when a call really suspends. A machine that is too big for the JIT gets a method for each part
 * instead, and keeps its variables in the frame.
 */
final class MachineWriter {
  private final Machine machine;
  private final Machine.Head head;
  private final Registers own;
  private final Listing out;
  private final Local frame;
  private final Releases releases;

  MachineWriter(Machine machine, Listing out) {
    this.machine = machine;
    this.head = machine.head();
    this.own = machine.registers();
    this.out = out;
    this.releases = new Releases(machine);
    this.frame =
        new Local(
            head.frame().with(TypeParameter.variables(head.typeParameters())), own.frame().name());
  }

  /** The method that resumes a split machine. */
  static String partsMethod(Machine machine) {
    return machine.head().name() + "$parts";
  }

  void write() {
    if (head.protocol() == Machine.Protocol.CONTINUATION) {
      run();
    } else if (machine.isSplit()) {
      splitStart();
      splitDriver();
      for (int i = 0; i < machine.parts().size(); i++) {
        part(i);
      }
    } else if (!machine.parts().isEmpty()) {
      whole();
    }
  }

  private void whole() {
    boolean resumes = machine.resumesItself();
    begin(head.name(), withParameters(resumes ? resumption() : List.of(own.carrier())));
    CaseWriter cases = cases(0);
    if (!resumes && cases.switches()) {
      out.line("int # = 0;", own.step());
    }
    if (!resumes) {
      out.line("# # = null;", Jdk.OBJECT, own.outcome());
    }
    for (Local each : machine.variables()) {
      out.line("# # = #;", each.type(), each, each.type().zero());
    }
    if (resumes) {
      restore();
    }
    cases.writeGuarded();
    if (resumes) {
      out.open("if (# == null) {", frame).line("# = new #();", frame, frame.type());
      saveAll(true);
      out.close();
      saveAll(false);
      suspend();
    }
    out.close();
  }

  private void restore() {
    List<Local> restored = new ArrayList<>(machine.saved());
    restored.removeAll(head.parameters());
    if (!restored.isEmpty()) {
      out.open("if (# != null) {", frame);
      for (Local each : restored) {
        out.line("# = #.#;", each, frame, each);
      }
      out.close();
    }
  }

  private void saveAll(boolean unchanging) {
    for (Local each : machine.saved()) {
      if (machine.unchanging().contains(each) == unchanging) {
        save(each);
      }
    }
  }

  private void splitStart() {
    begin(head.name(), withParameters(List.of(own.carrier())));
    out.line("# # = new #();", frame.type(), frame, frame.type());
    head.parameters().forEach(this::save);
    out.line("return #(#, #, 0, null);", machine.callee(partsMethod(machine)), own.carrier(), frame)
        .close();
  }

  /** A part that reaches a step of another returns the frame, without having suspended. */
  private void splitDriver() {
    begin(partsMethod(machine), resumption());
    out.open("while (true) {");
    choosePart(Code.of("# = ", own.outcome()), resumption());
    out.line(
            "if (# != # || #.suspended()) return #;",
            own.outcome(),
            frame,
            own.carrier(),
            own.outcome())
        .line("# = #.#;", own.step(), frame, own.step())
        .line("# = #.#;", own.outcome(), frame, own.outcome())
        .line("#.# = null;", frame, own.outcome())
        .close()
        .close();
  }

  private void choosePart(Code assignment, List<Local> arguments) {
    for (int i = 0; i < machine.parts().size(); i++) {
      List<Step> steps = machine.parts().get(i);
      out.add(i == 0 ? "" : "else ");
      if (i < machine.parts().size() - 1) {
        out.add("if (# <= #) ", own.step(), steps.get(steps.size() - 1).label().number());
      }
      out.line("##(#);", assignment, machine.callee(partName(i)), Code.list(arguments));
    }
  }

  private void part(int index) {
    begin(partName(index), resumption());
    cases(index).writeGuarded();
    if (machine.parts().get(index).stream().anyMatch(step -> step.await().isPresent())) {
      suspend();
    }
    out.close();
  }

  /** The methods of a machine whose steps return after each transition. */
  private void run() {
    List<Local> parameters = withParameters(List.of(own.step()));
    if (machine.isSplit()) {
      beginRun("protected", head.name(), parameters);
      choosePart(Code.empty(), parameters);
      out.close();
    }
    Local object = machine.variables().get(0);
    for (int i = 0; i < machine.parts().size(); i++) {
      beginRun(
          machine.isSplit() ? "private" : "protected",
          machine.isSplit() ? partName(i) : head.name(),
          parameters);
      out.line("# # = (#) steps();", object.type(), object, object.type());
      cases(i).writeSwitch();
      out.line("throw noSuchStep(#);", own.step()).close();
    }
  }

  private void beginRun(String access, String name, List<Local> parameters) {
    out.line("")
        .add("# void #", access, name)
        .parameters(parameters)
        .open(" throws # {", Jdk.THROWABLE);
  }

  private CaseWriter cases(int part) {
    return new CaseWriter(machine, machine.parts().get(part), out, releases);
  }

  private String partName(int index) {
    return head.name() + "$" + index;
  }

  private List<Local> resumption() {
    return List.of(own.carrier(), frame, own.step(), own.outcome());
  }

  private List<Local> withParameters(List<Local> first) {
    List<Local> all = new ArrayList<>(first);
    all.addAll(head.parameters());
    return all;
  }

  private void save(Local variable) {
    out.line("#.# = #;", frame, variable, variable);
  }

  private void suspend() {
    out.line("return #.suspend(#, #, #);", own.carrier(), frame, own.step(), own.outcome());
  }

  private void begin(String name, List<Local> parameters) {
    out.line("")
        .add(
            "static ## #",
            TypeParameter.declareBeforeResult(head.typeParameters()),
            Jdk.OBJECT,
            name)
        .parameters(parameters)
        .open(" {");
  }
}
