package dev.costep.processor.typing;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.StepMethods;
import dev.costep.processor.read.Syntax;
import dev.costep.processor.read.TypedClass;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** One run of the nested compiler. Its trees and elements are valid until it is closed. */
public final class Typing implements AutoCloseable {
  private final Trees trees;
  private final Iterable<? extends CompilationUnitTree> units;
  private final BridgeFileManager files;
  private final DiagnosticCollector<JavaFileObject> diagnostics;
  private final Map<String, TypedClass> classes = new HashMap<>();

  Typing(
      JavacTask task,
      BridgeFileManager files,
      DiagnosticCollector<JavaFileObject> diagnostics,
      Collection<TypeElement> wanted)
      throws IOException {
    this.trees = Trees.instance(task);
    this.files = files;
    this.diagnostics = diagnostics;
    units = task.parse();
    // Any look-up makes javac enter the parsed files. analyze() would also attribute every file
    // that these refer to.
    task.getElements().getTypeElement("java.lang.Object");
    for (CompilationUnitTree unit : units) {
      index(
          task, new TreePath(unit), unit.getTypeDecls(), unit.getSourceFile().getCharContent(true));
    }
    wanted.forEach(type -> attribute(of(type).path()));
  }

  /** The nested compiler's view of a class of the user's compilation. */
  public TypedClass of(TypeElement type) {
    String name = type.getQualifiedName().toString();
    return Objects.requireNonNull(classes.get(name), name);
  }

  /** What kept the declaration at {@code member} from being typed, if anything did. */
  public Optional<String> faultIn(TreePath member) {
    List<Diagnostic<? extends JavaFileObject>> errors = errors();
    if (errors.isEmpty()) {
      return Optional.empty();
    }
    CompilationUnitTree unit = member.getCompilationUnit();
    SourcePositions positions = trees.getSourcePositions();
    long start = positions.getStartPosition(unit, member.getLeaf());
    long end = positions.getEndPosition(unit, member.getLeaf());
    return errors.stream()
        .filter(error -> error.getPosition() >= start && error.getPosition() < end)
        .filter(error -> error.getSource().toUri().equals(unit.getSourceFile().toUri()))
        .findFirst()
        // A type that was not found elsewhere flows into this member with no error of its own.
        .or(() -> Syntax.isErroneous(trees, member) ? Optional.of(errors.get(0)) : Optional.empty())
        .map(error -> error.getMessage(Locale.ROOT));
  }

  /** The first error in any file. */
  public Optional<String> firstFault() {
    return errors().stream().findFirst().map(error -> error.getMessage(Locale.ROOT));
  }

  List<Diagnostic<? extends JavaFileObject>> errors() {
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  /** The source files of the classes whose members the inputs inherit or import statically. */
  Set<URI> filesInScope() {
    List<TreePath> named = new ArrayList<>();
    for (CompilationUnitTree unit : units) {
      TreePath root = new TreePath(unit);
      Syntax.importedWithStar(unit).forEach(name -> named.add(new TreePath(root, name)));
      named.addAll(Syntax.find(root, ClassTree.class));
    }
    Set<Element> seen = new HashSet<>();
    Set<URI> found = new HashSet<>();
    named.forEach(type -> addWithSupertypes(trees.getElement(type), seen, found));
    return found;
  }

  private void addWithSupertypes(@Nullable Element element, Set<Element> seen, Set<URI> found) {
    if (element instanceof TypeElement type && seen.add(type)) {
      TreePath path = Members.isLocal(type) ? null : trees.getPath(type);
      if (path != null) {
        found.add(path.getCompilationUnit().getSourceFile().toUri());
      }
      for (TypeMirror parent : StepMethods.supertypesOf(type)) {
        if (parent instanceof DeclaredType declared) {
          addWithSupertypes(declared.asElement(), seen, found);
        }
      }
    }
  }

  /** Whether another run would see more classes. */
  boolean isStale() {
    return files.isStale();
  }

  @Override
  public void close() {
    try {
      files.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void index(
      JavacTask task, TreePath parent, List<? extends Tree> members, CharSequence source) {
    for (Tree member : members) {
      TreePath path = new TreePath(parent, member);
      if (member instanceof ClassTree tree && trees.getElement(path) instanceof TypeElement type) {
        classes.put(
            type.getQualifiedName().toString(),
            new TypedClass(trees, task.getElements(), task.getTypes(), path, type, source));
        index(task, path, tree.getMembers(), source);
      }
    }
  }

  /** Asked for the element of a tree that has none, javac attributes the class around it. */
  private void attribute(TreePath type) {
    TreePath topLevel = Syntax.topLevelOf(type);
    trees.getElement(new TreePath(topLevel, ((ClassTree) topLevel.getLeaf()).getModifiers()));
  }
}
