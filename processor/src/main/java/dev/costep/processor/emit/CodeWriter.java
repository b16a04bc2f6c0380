package dev.costep.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.TypeRef;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the model's code into JavaPoet's. */
final class CodeWriter {
  private final Layout layout;
  private final @Nullable Registers registers;
  private final Set<Local> inFrame;

  CodeWriter(Layout layout) {
    this(layout, null, Set.of());
  }

  private CodeWriter(Layout layout, @Nullable Registers registers, Set<Local> inFrame) {
    this.layout = layout;
    this.registers = registers;
    this.inFrame = inFrame;
  }

  /** A writer for the steps of {@code machine}. */
  CodeWriter inside(Machine machine) {
    return new CodeWriter(
        layout, machine.registers(), machine.isSplit() ? Set.copyOf(machine.saved()) : Set.of());
  }

  /** The template of {@link Code#of}, and a line break. */
  CodeBlock line(String template, Object... arguments) {
    return write(Code.of(template + "\n", arguments));
  }

  CodeBlock write(Code code) {
    CodeBlock.Builder block = CodeBlock.builder();
    StringBuilder text = new StringBuilder();
    code.forEachPart(
        part -> {
          if (part instanceof TypeRef type) {
            block.add("$L$T", text.toString(), TypeRefs.of(type));
            text.setLength(0);
          } else {
            text.append(textOf(part));
          }
        });
    return block.add("$L", text.toString()).build();
  }

  private String textOf(Code part) {
    if (part instanceof Local variable) {
      return inFrame.contains(variable)
          ? requireNonNull(registers).frame().name() + "." + variable.name()
          : variable.name();
    }
    if (part instanceof Code.Store store) {
      return textOf(store.variable());
    }
    if (part instanceof Code.Jump jump) {
      Registers own = requireNonNull(registers);
      return own.step().name() + " = " + jump.target().number() + "; continue " + own.loop() + ";";
    }
    if (part instanceof Code.StepOf step) {
      return Integer.toString(step.target().number());
    }
    return part instanceof Code.Line line
        ? layout.mark(line)
        : Layout.escape(((Code.Text) part).text());
  }
}
