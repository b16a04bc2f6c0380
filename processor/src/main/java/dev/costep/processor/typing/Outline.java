package dev.costep.processor.typing;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.List;

/**
 * A file without the bodies of its methods. Signatures lead from class to class, so the nested
 * compiler reads much of a project, of which it needs no more than this.
 */
final class Outline {
  private Outline() {}

  /** The outline of {@code text}, which the user's compiler parsed as {@code unit}. */
  static String of(String text, CompilationUnitTree unit, SourcePositions positions) {
    StringBuilder outline = new StringBuilder();
    int copied = 0;
    for (Tree body : bodiesIn(unit.getTypeDecls())) {
      int start = (int) positions.getStartPosition(unit, body);
      int end = (int) positions.getEndPosition(unit, body);
      // A method that another processor added to the tree is not in the text.
      if (start >= copied && text.startsWith("{", start) && text.startsWith("}", end - 1)) {
        outline.append(text, copied, start + 1);
        copied = end - 1;
      }
    }
    return outline.append(text, copied, text.length()).toString();
  }

  /** Constructors keep theirs, without which a call of the superclass's would be missing. */
  private static List<Tree> bodiesIn(List<? extends Tree> members) {
    List<Tree> bodies = new ArrayList<>();
    for (Tree member : members) {
      if (member instanceof ClassTree type) {
        bodies.addAll(bodiesIn(type.getMembers()));
      } else if (member instanceof MethodTree method
          && method.getReturnType() != null
          && method.getBody() != null) {
        bodies.add(method.getBody());
      }
    }
    return bodies;
  }
}
