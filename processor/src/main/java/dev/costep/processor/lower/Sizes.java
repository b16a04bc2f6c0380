package dev.costep.processor.lower;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Step;
import java.util.ArrayList;
import java.util.List;

/** Estimates bytecode sizes, on the high side: HotSpot compiles no method over 8,000 bytes. */
final class Sizes {
  /** The most for a machine that stays in one method. */
  static final int WHOLE = 7_000;

  /** The most for each method of a machine that does not. */
  static final int PART = 6_000;

  /** Declaring, restoring and saving one variable. */
  static final int VARIABLE = 18;

  /** What a string in a case label takes more than a number: a hash, a test and a second switch. */
  private static final int STRING_LABEL = 30;

  private static final int STEP = 12;
  private static final int WAIT = 20;

  private Sizes() {}

  static int of(Step step) {
    int[] size = {STEP};
    boolean[] inLabel = {false};
    for (Instruction instruction : step.instructions()) {
      size[0] +=
          instruction instanceof Instruction.Await await ? WAIT + 5 * await.released().size() : 4;
      instruction
          .code()
          .forEachPart(
              part -> {
                size[0] += of(part);
                if (part instanceof Code.Text text && inLabel[0] && text.text().startsWith("\"")) {
                  size[0] += STRING_LABEL;
                } else if (part instanceof Code.Text text && !text.text().equals(", ")) {
                  inLabel[0] = text.text().endsWith("case ");
                }
              });
    }
    return size[0];
  }

  private static int of(Code part) {
    if (part instanceof Code.Text text) {
      int size = 0;
      for (int i = 0; i < text.text().length(); i++) {
        size += ofSymbol(text.text().charAt(i));
      }
      return size;
    }
    return part instanceof Code.Line ? 0 : part instanceof Code.Jump ? 8 : 4;
  }

  private static int ofSymbol(int symbol) {
    return switch (symbol) {
      case ',', ':', '{' -> 6;
      case '(', '[', '.', ';', '?', '=', '<', '>', '+', '-', '*', '/', '%', '&', '|', '^' -> 3;
      default -> 0;
    };
  }

  /** The steps in order, in lists that each fit one method. */
  static List<List<Step>> split(List<Step> steps) {
    List<List<Step>> parts = new ArrayList<>();
    int size = PART;
    for (Step step : steps) {
      int own = of(step);
      if (size + own > PART) {
        parts.add(new ArrayList<>());
        size = 0;
      }
      parts.get(parts.size() - 1).add(step);
      size += own;
    }
    return parts;
  }
}
