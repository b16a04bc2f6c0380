package dev.costep.processor.emit;

import com.palantir.javapoet.CodeBlock;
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
  private final CodeWriter code;
  private final Releases releases;
  private final boolean handles;
  private final boolean loops;

  /** The steps that can be entered while another handler than their own is noted. */
  private final Set<Label> changesHandler = new HashSet<>();

  CaseWriter(Machine machine, List<Step> steps, CodeWriter code, Releases releases) {
    this.releases = releases;
    this.machine = machine;
    this.own = machine.registers();
    this.steps = steps;
    this.code = code;
    this.handles = steps.stream().anyMatch(step -> step.handler() != null);
    this.loops =
        machine.isSplit() || handles || steps.stream().anyMatch(step -> !step.targets().isEmpty());
    if (handles && !machine.isSplit()) {
      findHandlerChanges();
    }
  }

  private void findHandlerChanges() {
    noteEntry(0, null);
    for (Step step : steps) {
      int next = step.label().number() + 1;
      step.targets().forEach(target -> noteEntry(target.number(), step.handler()));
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

  CodeBlock write() {
    CodeBlock.Builder out = CodeBlock.builder();
    if (handles) {
      out.add(code.line("int # = 0;", own.handler()));
      if (!machine.isSplit()) {
        out.add(code.line("# # = null;", Jdk.THROWABLE, own.thrown()));
      }
    }
    if (loops) {
      out.beginControlFlow("$L: while (true)", own.loop());
    }
    out.beginControlFlow("$Ltry", loops || !switches() ? "" : own.loop() + ": ")
        .add(switches() ? cases() : statements(0))
        .nextControlFlow("catch ($T $L)", Throwable.class, own.caught().name())
        .add(handler())
        .endControlFlow();
    return loops ? out.endControlFlow().build() : out.build();
  }

  private CodeBlock cases() {
    StepSwitch cases = new StepSwitch(code.write(own.step()));
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      cases.step(
          step.label().number(), machine.head().fileName() + ":" + step.line(), statements(i));
    }
    if (machine.isSplit()) {
      cases.otherwise(
          code.line(
              "#.# = #;\n#.# = #;\nreturn #;",
              own.frame(),
              own.step(),
              own.step(),
              own.frame(),
              own.outcome(),
              own.outcome(),
              own.frame()));
    }
    return cases.build();
  }

  private CodeBlock statements(int index) {
    Step step = steps.get(index);
    int next = step.label().number() + 1;
    CodeBlock.Builder out = CodeBlock.builder();
    if (handles && (machine.isSplit() || changesHandler.contains(step.label()))) {
      // Not derived from the step: a copied finally block can throw after that has changed.
      out.add(
          code.line("# = #;", own.handler(), step.handler() == null ? 0 : step.handler().number()));
    }
    if (step.repeats()) {
      // Each half has a block of its own, as it has in the switch.
      out.beginControlFlow("while (true)")
          .add(block(instructions(step)))
          .add(block(instructions(steps.get(index - 1))))
          .endControlFlow();
    } else {
      out.add(instructions(step));
    }
    if (index == steps.size() - 1 && step.completes()) {
      out.add(code.line("# = #;", own.step(), next));
    }
    return out.build();
  }

  private static CodeBlock block(CodeBlock statements) {
    return CodeBlock.of("{\n$>$L$<}\n", statements);
  }

  private CodeBlock instructions(Step step) {
    CodeBlock.Builder out = CodeBlock.builder();
    for (Instruction instruction : step.instructions()) {
      if (instruction instanceof Instruction.Assign assign) {
        out.add(code.line("# = #;", assign.target(), assign.code()));
      } else if (instruction instanceof Instruction.Select select) {
        out.add(code.line("# = #;\ncontinue #;", own.step(), select.code(), own.loop()));
      } else if (instruction instanceof Instruction.Await await) {
        out.add(code.line("# = #;", own.outcome(), await.code()));
        releases.statements(await.released()).forEach(each -> out.add(code.line("#", each)));
        out.add(
            code.line(
                "if (#.#) { # = #; break #; }",
                own.carrier(),
                suspended(await.result()),
                own.step(),
                step.label().number() + 1,
                own.loop()));
      } else if (instruction instanceof Instruction.Run run) {
        out.add(code.line("#", run.code()));
      }
    }
    return out.build();
  }

  private Code suspended(TypeRef result) {
    return result instanceof TypeRef.Primitive primitive && IN_BITS.contains(primitive.keyword())
        ? Code.of("#Suspended(#)", primitive.keyword(), own.outcome())
        : Code.of("suspended()");
  }

  private CodeBlock handler() {
    Code fail = Code.of("return #.failed(#, #);", own.carrier(), own.caught(), own.outcome());
    if (!handles) {
      return code.line("#", fail);
    }
    return CodeBlock.builder()
        .add(code.line("if (# == 0) #", own.handler(), fail))
        .add(code.line("#.caught(#, #);", own.carrier(), own.caught(), own.outcome()))
        .add(code.line("# = #;", own.thrown(), own.caught()))
        .add(code.line("# = #;", own.step(), own.handler()))
        .build();
  }
}
