package dev.costep.processor.emit;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Origin;
import dev.costep.processor.model.Step;
import java.util.ArrayList;
import java.util.List;

/** The table from generated lines and steps to the user's lines, in the format of SourceMap. */
final class LineTable {
  /** Keeps each constant of the table under the class file's limit, in any script. */
  private static final int CHUNK = 16_000;

  private final List<Entry> entries = new ArrayList<>();
  private final StringBuilder waits = new StringBuilder();

  private record Entry(int generated, Code.Line original) {}

  /** Notes the origin of a line, counted from the first member of the class. */
  void addLine(int generated, Code.Line original) {
    entries.add(new Entry(generated, original));
  }

  /** Notes the line at which each step of {@code machine} is waited for. */
  void addWaits(Machine machine) {
    if (machine.suspends()) {
      append(
          waits.append('@').append(machine.head().frame().name()).append(' '),
          machine.head().origin());
    }
    for (Step step : machine.steps()) {
      int line = step.await().isPresent() ? step.await().get().line() : 0;
      if (line > 0) {
        waits.append(step.label().number() + 1).append(':').append(line).append(' ');
      }
    }
  }

  /** The table as string literals, for a file with this many lines above its members. */
  String constants(int linesAbove) {
    StringBuilder table = new StringBuilder();
    Origin method = null;
    for (Entry entry : entries) {
      if (!entry.original.origin().equals(method)) {
        method = entry.original.origin();
        append(table, method);
      }
      table
          .append(linesAbove + entry.generated)
          .append(':')
          .append(entry.original.number())
          .append(' ');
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

  private static void append(StringBuilder table, Origin method) {
    table.append(method.classSuffix()).append('.').append(method.method()).append(' ');
  }
}
