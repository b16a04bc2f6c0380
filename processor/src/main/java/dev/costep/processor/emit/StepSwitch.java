package dev.costep.processor.emit;

import com.palantir.javapoet.CodeBlock;

/** Writes the {@code switch (step)} of a task, whichever front end its steps came from. */
final class StepSwitch {
  private final CodeBlock.Builder code = CodeBlock.builder();

  StepSwitch(CodeBlock step) {
    code.beginControlFlow("switch ($L)", step);
  }

  /** Adds a case, marked with where it came from. It falls through unless its body leaves. */
  StepSwitch step(int number, String origin, CodeBlock body) {
    return add(CodeBlock.of("case $L: { // $L", number, comment(origin)), body);
  }

  /** Adds the case for any other number. */
  StepSwitch otherwise(CodeBlock body) {
    return add(CodeBlock.of("default: {"), body);
  }

  CodeBlock build() {
    return code.endControlFlow().build();
  }

  private StepSwitch add(CodeBlock opening, CodeBlock body) {
    code.add("$L\n", opening).indent().add("$L", body).unindent().add("}\n");
    return this;
  }

  /** A backslash could begin a Unicode escape, even in a comment. */
  private static String comment(String text) {
    return text.replaceAll("[\\\\\\p{Cntrl}]", "?");
  }
}
