package dev.costep.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Origin;
import dev.costep.processor.model.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What can be settled only in the finished text. JavaPoet cannot say on which line it puts a piece
 * of code, so the pieces carry marks, which become the table from generated lines to the user's.
 */
final class Layout {
  // Noncharacters, which are escaped wherever the user's text has them.
  private static final char OPEN = '\uFDD0';
  private static final char CLOSE = '\uFDD1';
  private static final char UNWRAP = '\uFDD2';
  private static final char TABLE = '\uFDD3';
  private static final Pattern RESERVED = Pattern.compile("[" + OPEN + "-" + TABLE + "]");
  private static final Pattern WRAPPING =
      Pattern.compile("\\{\\s*+" + UNWRAP + "|" + UNWRAP + "\\s*+\\}");

  /** Keeps each constant of the table under the class file's limit, in any script. */
  private static final int CHUNK = 16_000;

  private final List<Code.Line> marks = new ArrayList<>();
  private final StringBuilder waits = new StringBuilder();

  static String escape(String text) {
    return text.indexOf(OPEN) < 0
            && text.indexOf(CLOSE) < 0
            && text.indexOf(UNWRAP) < 0
            && text.indexOf(TABLE) < 0
        ? text
        : RESERVED
            .matcher(text)
            .replaceAll(found -> "\\\\u%X".formatted((int) found.group().charAt(0)));
  }

  /** JavaPoet takes no member as text: this makes an initializer block whose braces are dropped. */
  static CodeBlock asMember(CodeBlock declaration) {
    return CodeBlock.of("$L$L$L\n", UNWRAP, declaration, UNWRAP);
  }

  /** Stands for the table's string constants. */
  static CodeBlock table() {
    return CodeBlock.of("$L", TABLE);
  }

  String mark(Code.Line line) {
    marks.add(line);
    return "" + OPEN + (marks.size() - 1) + CLOSE;
  }

  /** Adds to the table the line at which each step of {@code machine} is waited for. */
  void noteWaits(Machine machine) {
    if (machine.suspends()) {
      append(
          waits.append('@').append(machine.head().frame().name()).append(' '),
          machine.head().origin());
    }
    for (Step step : machine.steps()) {
      int line = step.await().map(Instruction.Await::line).orElse(0);
      if (line > 0) {
        waits.append(step.label().number() + 1).append(':').append(line).append(' ');
      }
    }
  }

  private static void append(StringBuilder table, Origin method) {
    table.append(method.classSuffix()).append('.').append(method.method()).append(' ');
  }

  /** The text without its marks, with no line that comes from two of the user's. */
  String finish(String marked) {
    List<String> lines = new ArrayList<>();
    List<Code.@Nullable Line> origins = new ArrayList<>();
    String text = marked.indexOf(UNWRAP) < 0 ? marked : WRAPPING.matcher(marked).replaceAll("");
    text.lines().forEach(line -> split(line, lines, origins));
    return String.join("\n", lines).replace(String.valueOf(TABLE), constants(origins)) + "\n";
  }

  private void split(String marked, List<String> lines, List<Code.@Nullable Line> origins) {
    StringBuilder line = new StringBuilder();
    Code.Line origin = null;
    int from = 0;
    for (int open = marked.indexOf(OPEN); open >= 0; open = marked.indexOf(OPEN, from)) {
      int close = marked.indexOf(CLOSE, open);
      Code.Line next = marks.get(Integer.parseInt(marked, open + 1, close, 10));
      line.append(marked, from, open);
      from = close + 1;
      if (origin != null && !origin.equals(next) && !line.toString().isBlank()) {
        lines.add(line.toString().stripTrailing());
        origins.add(origin);
        line = new StringBuilder(" ".repeat(marked.length() - marked.stripLeading().length() + 4));
      }
      origin = next;
    }
    lines.add(line.append(marked, from, marked.length()).toString().stripTrailing());
    origins.add(origin);
  }

  /** The format is described in the runtime's SourceMap. */
  private String constants(List<Code.@Nullable Line> origins) {
    StringBuilder table = new StringBuilder();
    Origin method = null;
    for (int i = 0; i < origins.size(); i++) {
      Code.Line line = origins.get(i);
      if (line != null) {
        if (!line.origin().equals(method)) {
          method = line.origin();
          append(table, method);
        }
        table.append(i + 1).append(':').append(line.number()).append(' ');
      }
    }
    table.append(waits);
    List<String> chunks = new ArrayList<>();
    int from = 0;
    do {
      int to = from + CHUNK < table.length() ? table.indexOf(" ", from + CHUNK) : table.length();
      chunks.add('"' + table.substring(from, to) + '"');
      from = to;
    } while (from < table.length());
    return String.join(", ", chunks);
  }
}
