package dev.costep.processor.emit;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.Step;
import dev.costep.processor.model.TypeRef;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes the steps of one method: the switch, the handler around it and, only if something jumps,
 * the loop around that. Control leaves all of it by {@code break} when a call suspends.
 */
final class CaseWriter {
  private static final Set<String> IN_BITS = Set.of("int", "long", "double", "float");

  private final Machine machine;
  private final Registers own;
  private final List<Step> steps;
  private final Listing out;
  private final Releases releases;
  private final boolean handles;
  private final boolean loops;

  /** The steps that can be entered while another handler than their own is noted. */
  private final Set<Label> changesHandler = new HashSet<>();

  CaseWriter(Machine machine, List<Step> steps, Listing out, Releases releases) {
    this.releases = releases;
    this.machine = machine;
    this.own = machine.registers();
    this.steps = steps;
    this.out = out;
    boolean hasHandler = false;
    boolean jumps = false;
    for (Step step : steps) {
      hasHandler |= step.handler() != null;
      jumps = jumps || !step.targets().isEmpty();
    }
    this.handles = hasHandler;
    this.loops = machine.isSplit() || handles || jumps;
    if (handles && !machine.isSplit()) {
      findHandlerChanges();
    }
  }

  private void findHandlerChanges() {
    noteEntry(0, null);
    for (Step step : steps) {
      int next = step.label().number() + 1;
      for (Label target : step.targets()) {
        noteEntry(target.number(), step.handler());
      }
      if (step.handler() != null) {
        changesHandler.add(step.handler());
      }
      if (step.completes()) {
        noteEntry(next, step.handler());
      }
      if (step.await().isPresent()) {
        noteEntry(next, null);
      }
    }
  }

  private void noteEntry(int number, @Nullable Label noted) {
    Step entered = steps.get(number);
    if (!Objects.equals(entered.handler(), noted)) {
      changesHandler.add(entered.label());
    }
  }

  /** Whether there is more to write than the statements of one step. */
  boolean switches() {
    return loops || steps.size() > 1;
  }

  /** Writes the steps inside their handler. */
  void writeGuarded() {
    if (handles) {
      out.line("int # = 0;", own.handler());
      if (!machine.isSplit()) {
        out.line("# # = null;", Jdk.THROWABLE, own.thrown());
      }
    }
    out.inside(machine, this::guarded);
  }

  private void guarded() {
    if (switches()) {
      out.open(loops ? "#: while (true) try {" : "#: try {", own.loop());
      writeSwitch();
    } else {
      out.open("try {");
      statements(0);
    }
    out.next("} catch (# #) {", Jdk.THROWABLE, own.caught());
    handler();
    out.close();
  }

  /** A case falls through unless its statements leave. */
  void writeSwitch() {
    out.open("switch (#) {", own.step());
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      out.open("case #: { // #", step.label().number(), step.source());
      statements(i);
      out.close();
    }
    if (machine.isSplit() && machine.head().protocol() == Machine.Protocol.CARRIER) {
      out.open("default: {")
          .line("#.# = #;", own.frame(), own.step(), own.step())
          .line("#.# = #;", own.frame(), own.outcome(), own.outcome())
          .line("return #;", own.frame())
          .close();
    }
    out.close();
  }

  private void statements(int index) {
    Step step = steps.get(index);
    if (handles && (machine.isSplit() || changesHandler.contains(step.label()))) {
      // Not derived from the step: a copied finally block can throw after that has changed.
      out.line("# = #;", own.handler(), step.handler() == null ? 0 : step.handler().number());
    }
    if (step.repeats()) {
      // Each half has a block of its own, as it has in the switch.
      out.open("while (true) {").open("{");
      instructions(step);
      out.close().open("{");
      instructions(steps.get(index - 1));
      out.close().close();
    } else {
      instructions(step);
    }
    if (index == steps.size() - 1 && step.completes()) {
      out.line("# = #;", own.step(), step.label().number() + 1);
    }
  }

  private void instructions(Step step) {
    int guards = 0;
    for (Instruction instruction : step.instructions()) {
      if (instruction instanceof Instruction.Guard guard) {
        out.open("if (#) {", guard.code());
        guards++;
      } else if (instruction instanceof Instruction.Assign assign) {
        out.line("# = #;", assign.target(), assign.code());
      } else if (instruction instanceof Instruction.Select select) {
        out.line("# = #;", own.step(), select.code()).line("continue #;", own.loop());
      } else if (instruction instanceof Instruction.Await await) {
        out.line("# = #;", own.outcome(), await.code());
        releases.write(await.released(), out);
        out.line(
            "if (#.#) { # = #; break #; }",
            own.carrier(),
            suspended(await.result()),
            own.step(),
            step.label().number() + 1,
            own.loop());
      } else if (!(instruction instanceof Instruction.Repeat)) {
        out.line("#", instruction.code());
      }
    }
    for (; guards > 0; guards--) {
      out.close(" else # = null;", own.outcome());
    }
  }

  private Code suspended(TypeRef result) {
    return result instanceof TypeRef.Primitive primitive && IN_BITS.contains(primitive.keyword())
        ? Code.of("#Suspended(#)", primitive.keyword(), own.outcome())
        : Code.of("suspended()");
  }

  private void handler() {
    if (handles) {
      out.add("if (# == 0) ", own.handler());
    }
    out.line("return #.failed(#, #);", own.carrier(), own.caught(), own.outcome());
    if (handles) {
      out.line("#.caught(#, #);", own.carrier(), own.caught(), own.outcome())
          .line("# = #;", own.thrown(), own.caught())
          .line("# = #;", own.step(), own.handler());
    }
  }
}
