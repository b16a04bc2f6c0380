package dev.costep.processor.lower;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Step;
import java.util.ArrayList;
import java.util.IdentityHashMap;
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

  /** Several passes ask about the same instructions, in steps that change between them. */
  private final IdentityHashMap<Code, Integer> known = new IdentityHashMap<>();

  int of(List<Step> steps) {
    int size = 0;
    for (Step step : steps) {
      size += of(step);
    }
    return size;
  }

  int of(Step step) {
    int size = STEP;
    for (Instruction instruction : step.instructions()) {
      size +=
          instruction instanceof Instruction.Await await ? WAIT + 5 * await.released().size() : 4;
      size += known.computeIfAbsent(instruction.code(), Sizes::ofCode);
    }
    return size;
  }

  private static int ofCode(Code code) {
    int size = 0;
    boolean inLabel = false;
    for (Code part : code.leaves()) {
      size += ofPart(part);
      if (part instanceof Code.Text text && inLabel && text.text().startsWith("\"")) {
        size += STRING_LABEL;
      } else if (part instanceof Code.Text text && !text.text().equals(", ")) {
        inLabel = text.text().endsWith("case ");
      }
    }
    return size;
  }

  private static int ofPart(Code part) {
    if (part instanceof Code.Text text) {
      int size = 0;
      for (char symbol : text.text().toCharArray()) {
        size += ofSymbol(symbol);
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
  List<List<Step>> split(List<Step> steps) {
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
