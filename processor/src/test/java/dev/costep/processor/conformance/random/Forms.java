package dev.costep.processor.conformance.random;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a table of templates, one a line. A line may start with {@code 3x}, which makes it three
 * times as likely, and then with {@code new:}, which keeps it for a JDK that has unnamed patterns.
 * A line that starts with {@code |} continues the one before. {@link Generator} fills the holes.
 */
final class Forms {
  private static final Pattern LINE = Pattern.compile("(?:(\\d+)x )?(new: )?(.*)");
  private static final boolean NEW_SYNTAX = Runtime.version().feature() >= 22;

  private Forms() {}

  static List<String> of(String table) {
    List<String> forms = new ArrayList<>();
    for (String line : table.replace("\n|", "").lines().toList()) {
      Matcher parts = LINE.matcher(line);
      if (parts.matches() && (NEW_SYNTAX || parts.group(2) == null)) {
        int weight = parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1));
        forms.addAll(Collections.nCopies(weight, parts.group(3)));
      }
    }
    return List.copyOf(forms);
  }
}
