package dev.costep.processor.emit;

import static java.util.Objects.requireNonNull;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The members of one class as text. They are written here and not by JavaPoet, which cannot say on
 * which line it puts a piece of code. Types are left open until the class's imports are known.
 */
final class Listing {
  private static final int INDENT = 2;
  private static final int CONTINUATION_INDENT = 4;

  private final TypeRef.Named home;
  private final LineTable table;
  private final StringBuilder text = new StringBuilder();
  private final List<Gap> gaps = new ArrayList<>();
  private final Map<TypeRef, Integer> types = new LinkedHashMap<>();

  private int margin = INDENT;
  private int lineStart;
  private int lineNumber;

  /** The end of the last part that is not blank. */
  private int filled;

  private Code.@Nullable Line origin;
  private @Nullable Registers registers;
  private Set<Local> inFrame = Set.of();

  /** A place for the type of this number, or for the line table. */
  private record Gap(int offset, int type) {
    static final int TABLE = -1;
  }

  Listing(TypeRef.Named home, LineTable table) {
    this.home = home;
    this.table = table;
  }

  /** Writes a line from a template, as {@link Code#of} takes it. */
  Listing line(String template, Object... arguments) {
    add(template, arguments);
    endLine();
    return this;
  }

  /** Writes a line that ends in an opening brace, and indents what follows. */
  Listing open(String template, Object... arguments) {
    line(template, arguments);
    margin += INDENT;
    return this;
  }

  Listing close() {
    return close("");
  }

  /** Closes a block, with more on the line of its brace. */
  Listing close(String template, Object... arguments) {
    margin -= INDENT;
    return add("}").line(template, arguments);
  }

  /** Closes a block and opens the next, as {@code catch} does. */
  Listing next(String template, Object... arguments) {
    margin -= INDENT;
    return open(template, arguments);
  }

  /** Writes part of a line. */
  Listing add(String template, Object... arguments) {
    int from = 0;
    for (Object argument : arguments) {
      int hole = template.indexOf('#', from);
      append(template, from, hole);
      if (argument instanceof Code code) {
        appendPart(code);
      } else {
        append(argument.toString());
      }
      from = hole + 1;
    }
    append(template, from, template.length());
    return this;
  }

  /** Writes the parentheses of a declaration. */
  Listing parameters(List<Local> parameters) {
    append("(");
    for (int i = 0; i < parameters.size(); i++) {
      add(i == 0 ? "# #" : ", # #", parameters.get(i).type(), parameters.get(i));
    }
    return add(")");
  }

  /** Runs {@code steps}, in which jumps and variables are those of {@code machine}. */
  void inside(Machine machine, Runnable steps) {
    registers = machine.registers();
    inFrame = machine.isSplit() ? Set.copyOf(machine.saved()) : Set.of();
    steps.run();
    inFrame = Set.of();
  }

  /** Each type that was written, once. */
  Set<TypeRef> types() {
    return types.keySet();
  }

  /** The whole file, given the spellings of {@link #types} and what stands above the members. */
  String finish(String header, List<String> spellings) {
    String constants = table.constants((int) header.lines().count());
    String members = text.toString();
    StringBuilder file = new StringBuilder(2 * members.length()).append(header);
    int from = 0;
    for (Gap gap : gaps) {
      file.append(members, from, gap.offset)
          .append(gap.type == Gap.TABLE ? constants : spellings.get(gap.type));
      from = gap.offset;
    }
    return file.append(members, from, members.length()).append("}\n").toString();
  }

  private void appendPart(Code part) {
    if (part instanceof Code.Text plain) {
      append(plain.text());
    } else if (part instanceof Local variable) {
      if (inFrame.contains(variable)) {
        append(requireNonNull(registers).frame().name() + ".");
      }
      append(variable.name());
    } else if (part instanceof Code.Line line) {
      comesFrom(line);
    } else if (part instanceof TypeRef type) {
      appendType(type);
    } else if (part instanceof Code.Store store) {
      appendPart(store.variable());
    } else if (part instanceof Code.Jump jump) {
      Registers own = requireNonNull(registers);
      add("# = #; continue #;", own.step(), jump.target().number(), own.loop());
    } else if (part instanceof Code.StepOf step) {
      append(Integer.toString(step.target().number()));
    } else if (part instanceof Code.LineTable) {
      leaveGap(Gap.TABLE);
    } else {
      for (Code inner : part instanceof Code.Sequence sequence ? sequence.parts() : part.leaves()) {
        appendPart(inner);
      }
    }
  }

  private void appendType(TypeRef type) {
    if (type instanceof TypeRef.Primitive primitive) {
      append(primitive.keyword());
    } else if (type instanceof TypeRef.Named named && home.equals(named.outer())) {
      add("##", named.name(), Code.angled(named.arguments()));
    } else {
      Integer number = types.putIfAbsent(type, types.size());
      leaveGap(number == null ? types.size() - 1 : number);
    }
  }

  private void leaveGap(int type) {
    indent();
    gaps.add(new Gap(text.length(), type));
    filled = text.length();
  }

  /** No line may come from two of the user's. */
  private void comesFrom(Code.Line next) {
    if (origin != null
        && filled > lineStart
        && (origin.number() != next.number() || !origin.origin().equals(next.origin()))) {
      int deeper = CONTINUATION_INDENT;
      for (int at = lineStart; at < filled && text.charAt(at) == ' '; at++) {
        deeper++;
      }
      endLine();
      text.append(" ".repeat(deeper));
    }
    origin = next;
  }

  private void append(String code) {
    append(code, 0, code.length());
  }

  private void append(String code, int start, int end) {
    int from = start;
    for (int stop = code.indexOf('\n', from);
        stop >= 0 && stop < end;
        stop = code.indexOf('\n', from)) {
      appendInLine(code, from, stop);
      endLine();
      from = stop + 1;
    }
    appendInLine(code, from, end);
  }

  private void appendInLine(String code, int from, int to) {
    if (from < to) {
      indent();
      text.append(code, from, to);
      int end = to;
      while (end > from && code.charAt(end - 1) <= ' ') {
        end--;
      }
      if (end > from) {
        filled = text.length() - (to - end);
      }
    }
  }

  private void indent() {
    if (text.length() == lineStart) {
      text.append(" ".repeat(margin));
    }
  }

  private void endLine() {
    text.setLength(filled);
    text.append('\n');
    lineStart = text.length();
    filled = lineStart;
    lineNumber++;
    if (origin != null) {
      table.addLine(lineNumber, origin);
      origin = null;
    }
  }
}
