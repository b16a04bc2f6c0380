package dev.costep.processor.typing;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Finds the jars, folders and files on the source path that hold the classes which a file names.
 * javac lists a package once, so the likely ones are looked for before it reads that file.
 */
record Discovery(ProcessingEnvironment javac, Sources sources, ClassPath classPath) {
  private static final Pattern DOTTED_NAME =
      Pattern.compile("\\p{javaJavaIdentifierPart}++(?:\\.\\p{javaJavaIdentifierPart}++)++");

  /** Looks for the classes behind the capitalised names of a file. */
  void beforeReading(URI source, boolean withBodies) {
    for (CompilationUnitTree unit : sources.unitOf(source).stream().toList()) {
      for (ClassKey name : likelyClassesIn(unit, withBodies)) {
        // The user's compiler prefers a newer source file to a class file.
        if (!sources.has(name) && classPath.discover(name)) {
          addIfSource(name);
        }
      }
    }
  }

  /** Looks for every class that might explain these errors, on the source path too. */
  void afterErrors(List<Diagnostic<? extends JavaFileObject>> errors) {
    Deque<ClassKey> pending = new ArrayDeque<>();
    Set<URI> files = new HashSet<>();
    for (var error : errors) {
      DOTTED_NAME
          .matcher(error.getMessage(Locale.ROOT))
          .results()
          .forEach(name -> pending.add(ClassKey.parse(name.group())));
      if (error.getSource() != null && files.add(error.getSource().toUri())) {
        sources
            .unitOf(error.getSource().toUri())
            .ifPresent(unit -> pending.addAll(ClassKey.mentionedIn(unit, true, name -> true)));
      }
    }
    Set<ClassKey> tried = new HashSet<>();
    while (!pending.isEmpty()) {
      ClassKey name = pending.remove();
      if (tried.add(name) && !sources.has(name) && SourceVersion.isName(name.qualifiedName())) {
        classPath.discover(name);
        addIfSource(name).ifPresent(unit -> pending.addAll(likelyClassesIn(unit, false)));
      }
    }
  }

  private Optional<CompilationUnitTree> addIfSource(ClassKey name) {
    TypeElement type = javac.getElementUtils().getTypeElement(name.qualifiedName());
    Optional<CompilationUnitTree> unit =
        Optional.ofNullable(type)
            .map(Trees.instance(javac)::getPath)
            .map(TreePath::getCompilationUnit);
    unit.ifPresent(sources::add);
    return unit;
  }

  private Set<ClassKey> likelyClassesIn(CompilationUnitTree unit, boolean withBodies) {
    Set<ClassKey> likely =
        ClassKey.mentionedIn(unit, withBodies, name -> !Character.isLowerCase(name.charAt(0)));
    likely.addAll(sources.moduleImports(unit).classes());
    return likely;
  }
}
