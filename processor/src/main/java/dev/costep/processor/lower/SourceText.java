package dev.costep.processor.lower;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Origin;
import dev.costep.processor.read.TypedClass;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The user's file: where its trees lie, and pieces of it as code that knows its lines. */
final class SourceText {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

  private final CompilationUnitTree file;
  private final SourcePositions positions;
  private final String text;
  private final String placePrefix;

  SourceText(TypedClass typed) {
    file = typed.path().getCompilationUnit();
    positions = typed.trees().getSourcePositions();
    text = typed.source().toString();

    placePrefix = CONTROL.matcher(fileName()).replaceAll("?") + ":";
  }

  String fileName() {
    String path = file.getSourceFile().getName().replace('\\', '/');
    return path.substring(path.lastIndexOf('/') + 1).replaceFirst("(?<=\\.java)[)\\]]+$", "");
  }

  /** The file and line of {@code tree}, fit to stand in a comment. */
  String placeOf(Tree tree) {
    return placePrefix + line(start(tree));
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(file, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(file, tree);
  }

  /** Whether the compiler made this tree up, as it does a default constructor. */
  boolean isImplicit(Tree tree) {
    return start(tree) < 0 || end(tree) < 0;
  }

  int line(int position) {
    return (int) file.getLineMap().getLineNumber(position);
  }

  String between(int from, int to) {
    return from < to ? text.substring(from, to) : "";
  }

  /** How far the line that holds {@code position} is indented. */
  int indentation(int position) {
    int start = (int) file.getLineMap().getStartPosition(line(position));
    return skipBlanks(start, position) - start;
  }

  /** The text in a range, with up to {@code margin} blanks taken off each line after the first. */
  Code copy(int from, int to, int margin, Origin origin) {
    List<Code> parts = new ArrayList<>(2);
    for (int start = from; start < to; ) {
      int stop = start;
      while (stop < to && text.charAt(stop) != '\n' && text.charAt(stop) != '\r') {
        stop++;
      }
      if (skipBlanks(start, stop) < stop) {
        parts.add(new Code.Line(origin, line(start)));
      }
      String piece = text.substring(start, stop);
      parts.add(new Code.Text(stop < to ? piece.concat("\n") : piece));
      int next = stop + (text.startsWith("\r\n", stop) ? 2 : 1);
      start = skipBlanks(next, Math.min(to, next + margin));
    }
    return new Code.Sequence(parts);
  }

  /** The comments in a range that holds no token, one after another with no indentation. */
  String comments(int from, int to) {
    String range = between(from, to);
    return range.isBlank()
        ? ""
        : range
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .collect(Collectors.joining("\n"));
  }

  private int skipBlanks(int from, int limit) {
    int at = from;
    while (at < limit && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
      at++;
    }
    return at;
  }
}
