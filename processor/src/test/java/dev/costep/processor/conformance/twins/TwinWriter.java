package dev.costep.processor.conformance.twins;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Adds a twin after each method of one file that may be {@code @Suspend}. */
final class TwinWriter {
  private final JavacTask task;
  private final Trees trees;
  private final CompilationUnitTree unit;
  private final Purity purity;
  private final Placement placement;
  private final List<Twin> twins;
  private final String text;
  private final Edits edits;

  TwinWriter(
      JavacTask task,
      CompilationUnitTree unit,
      Purity purity,
      Placement placement,
      List<Twin> twins)
      throws IOException {
    this.task = task;
    this.trees = Trees.instance(task);
    this.unit = unit;
    this.purity = purity;
    this.placement = placement;
    this.twins = twins;
    this.text = unit.getSourceFile().getCharContent(true).toString();
    this.edits = new Edits(trees, unit, text);
  }

  String write() {
    addToClasses(new TreePath(unit), unit.getTypeDecls());
    return edits.apply(0, text.length());
  }

  private void addToClasses(TreePath parent, List<? extends Tree> members) {
    for (Tree member : members) {
      TreePath path = new TreePath(parent, member);
      if (member instanceof ClassTree type
          && !type.getModifiers().getFlags().contains(Modifier.PRIVATE)) {
        addToClasses(path, type.getMembers());
      } else if (member instanceof MethodTree method
          && method.getBody() != null
          && trees.getElement(path) instanceof ExecutableElement element
          && element.getKind() == ElementKind.METHOD
          && !element.getModifiers().contains(Modifier.SYNCHRONIZED)) {
        edits.after(method, "\n" + twinOf(path, method, element));
      }
    }
  }

  private String twinOf(TreePath path, MethodTree method, ExecutableElement element) {
    TypeElement owner = (TypeElement) element.getEnclosingElement();
    Set<Modifier> modifiers = method.getModifiers().getFlags();
    boolean isStatic = modifiers.contains(Modifier.STATIC);
    boolean comparable = isStatic && purity.isPure(element);
    // Twins in classes override each other. Those of interfaces could conflict where a method
    // that has no twin settles the originals' conflict, and static ones could hide each other.
    String original = method.getName().toString();
    String name =
        original + (isStatic || owner.getKind().isInterface() ? "Twin" + twins.size() : "Twin");
    twins.add(
        new Twin(task.getElements().getBinaryName(owner).toString(), original, name, comparable));

    Edits copy = new Edits(trees, unit, text);
    new WaitInserter(trees, copy, placement).scan(new TreePath(path, method.getBody()), null);
    int returnType = edits.start(method.getReturnType());
    var nameAt = Pattern.compile("(?<![\\w$.@])" + Pattern.quote(original) + "(?=\\s*\\()");
    var found = nameAt.matcher(text);
    if (!found.find(returnType)) {
      throw new IllegalStateException("No name in the declaration of " + element);
    }
    String typeParameters =
        method.getTypeParameters().isEmpty()
            ? ""
            : method.getTypeParameters().stream()
                .map(edits::source)
                .collect(joining(", ", "<", ">"));
    return Stream.of(
                annotationsOf(element, method),
                // Only a method that is not private has a factory to call.
                modifiers.stream()
                    .filter(each -> !comparable || each != Modifier.PRIVATE)
                    .map(Modifier::toString)
                    .collect(joining(" ")),
                typeParameters,
                text.substring(returnType, found.start()) + name)
            .collect(joining(" "))
        + copy.apply(found.end(), edits.end(method));
  }

  private String annotationsOf(ExecutableElement element, MethodTree method) {
    List<String> suppressed = new ArrayList<>(List.of("swallowed-cancellation"));
    var written = element.getAnnotation(SuppressWarnings.class);
    suppressed.addAll(written == null ? List.of() : List.of(written.value()));
    StringBuilder annotations = new StringBuilder("@dev.costep.Suspend ");
    annotations.append(
        suppressed.stream()
            .map(task.getElements()::getConstantExpression)
            .collect(joining(", ", "@java.lang.SuppressWarnings({", "})")));
    for (AnnotationTree annotation : method.getModifiers().getAnnotations()) {
      if (!annotation.getAnnotationType().toString().matches(".*\\b(Override|SuppressWarnings)")) {
        annotations.append(' ').append(edits.source(annotation));
      }
    }
    return annotations.toString();
  }
}
