package dev.costep.processor.typing;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Syntax;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.Processor;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.tools.ToolProvider;

/**
 * Lombok adds members by editing trees, so it must edit the nested compiler's as well. It must not
 * edit a suspending body, though: lowering copies source text, and what Lombok adds has none.
 */
public final class Lombok {
  private static final String PROCESSOR =
      "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";
  private static final String NULL_CHECK =
      " if (%1$s == null) throw new NullPointerException(\"%1$s is marked non-null but is null\");";

  private final Trees trees;
  private final StringBuilder text;
  private final Map<Integer, String> insertions = new TreeMap<>(Comparator.reverseOrder());

  private Lombok(Trees trees, String text) {
    this.trees = trees;
    this.text = new StringBuilder(text);
  }

  /** A new instance of Lombok's processor, if that is on the processor path. */
  static Optional<Processor> processor() {
    try {
      return Optional.of(
          Class.forName(PROCESSOR).asSubclass(Processor.class).getConstructor().newInstance());
    } catch (ReflectiveOperationException absent) {
      return Optional.empty();
    }
  }

  public static boolean is(Processor other) {
    return other.getClass().getName().equals(PROCESSOR);
  }

  /** Whether the file may have work for Lombok. */
  public static boolean isUsedIn(CompilationUnitTree file) {
    return isUsedIn(Source.of(file));
  }

  static boolean isUsedIn(Source source) {
    return source.getCharContent(true).contains("lombok.");
  }

  /**
   * The text of a file, in which suspending methods do without Lombok: {@code val} becomes {@code
   * var}, {@code @NonNull} is spelled out, and {@code @SneakyThrows} is dropped, as a machine may
   * throw anything. No line moves.
   */
  static String spellOut(Trees trees, String text, List<TypeElement> classes) {
    Lombok edit = new Lombok(trees, text);
    classes.forEach(type -> Suspension.methodsOf(type).forEach(edit::spellOut));
    if (!classes.isEmpty()) {
      edit.replaceVal();
    }
    edit.insertions.forEach((position, code) -> edit.text.insert(position, code));
    return edit.text.toString();
  }

  private void spellOut(ExecutableElement method) {
    TreePath path = trees.getPath(method);
    Tree body = ((MethodTree) path.getLeaf()).getBody();
    blank(method, "lombok.SneakyThrows", path);
    for (VariableElement parameter : method.getParameters()) {
      if (blank(parameter, "lombok.NonNull", path)
          && body != null
          && !parameter.asType().getKind().isPrimitive()) {
        long brace = trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), body);
        insertions.merge(
            (int) brace + 1, NULL_CHECK.formatted(parameter.getSimpleName()), String::concat);
      }
    }
  }

  /** Parses the text afresh, since Lombok may already have replaced the user's own trees. */
  private void replaceVal() {
    Source source = Source.of(URI.create("source:/Val.java"), text.toString());
    var parser =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, ignored -> {}, List.of("-proc:none"), null, List.of(source));
    SourcePositions positions = Trees.instance(parser).getSourcePositions();
    try {
      CompilationUnitTree unit = parser.parse().iterator().next();
      for (TreePath path : Syntax.find(new TreePath(unit), VariableTree.class)) {
        Tree type = ((VariableTree) path.getLeaf()).getType();
        if (Set.of("val", "lombok.val").contains(String.valueOf(type))) {
          int start = (int) positions.getStartPosition(unit, type);
          blank(start, (int) positions.getEndPosition(unit, type));
          text.replace(start, start + "var".length(), "var");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void blank(int start, int end) {
    text.replace(start, end, Outline.blank(text.substring(start, end)));
  }

  /** Turns an annotation into spaces, and says whether it was there. */
  private boolean blank(Element annotated, String annotation, TreePath method) {
    Optional<Tree> found =
        Members.annotation(annotated, annotation).map(mirror -> trees.getTree(annotated, mirror));
    found.ifPresent(tree -> {
      SourcePositions positions = trees.getSourcePositions();
      int start = (int) positions.getStartPosition(method.getCompilationUnit(), tree);
      int end = (int) positions.getEndPosition(method.getCompilationUnit(), tree);
      blank(start, end);
    });
    return found.isPresent();
  }
}
