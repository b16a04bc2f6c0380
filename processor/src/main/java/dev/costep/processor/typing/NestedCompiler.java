package dev.costep.processor.typing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.costep.processor.read.Members;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * Types method bodies in a second compiler that sees what the user's compiler sees. That compiler
 * has not typed them when processors run, and forcing it to corrupts its state.
 */
public final class NestedCompiler {
  private final ProcessingEnvironment javac;
  private final Trees trees;
  private final Sources sources;
  private @Nullable ClassPath classPath;

  /** Beside the compilation of {@code javac}, which must be javac's own environment. */
  public NestedCompiler(ProcessingEnvironment javac) {
    this.javac = javac;
    this.trees = Trees.instance(javac);
    this.sources = new Sources(trees.getSourcePositions(), javac.getElementUtils());
    // Files that javac finds on the source path are root elements of no round.
    whenStarted(TaskEvent.Kind.ENTER, event -> sources.add(event.getCompilationUnit()));
  }

  /** Makes the file of a round's root element visible. */
  public void addRoot(TypeElement root) {
    if (!sources.has(ClassKey.parse(root.getQualifiedName().toString()))) {
      TreePath path = trees.getPath(Members.topLevelOf(root));
      if (path != null) {
        sources.add(path.getCompilationUnit());
      }
    }
  }

  /** Makes a class that was written in this round visible, which saves waiting for the next. */
  public void addGenerated(String qualifiedName, String text) {
    ClassKey name = ClassKey.parse(qualifiedName);
    var uri = BridgeFileManager.uriOf(name, JavaFileObject.Kind.SOURCE);
    sources.put(name, Source.of(uri, text));
  }

  /** Whether {@code type} comes from a source file. */
  public boolean hasSource(TypeElement type) {
    return sources.has(keyOf(type));
  }

  /** The declaration of a method in the user's compiler. */
  public TreePath pathOf(ExecutableElement method) {
    TreePath owner = trees.getPath(method.getEnclosingElement());
    return new TreePath(owner, trees.getTree(method));
  }

  /** Whether the file has a class of this name in scope that a class of its package would hide. */
  public boolean importsOnDemand(CompilationUnitTree file, String name) {
    Imports imports = sources.imports(file);
    return !imports.haveByName(name)
        && (imports.haveOnDemand(name) || sources.moduleImports(file).have(name));
  }

  /**
   * Reports an error at a tree of either compiler if the user's compiler starts to write {@code
   * type}, which it does only if it has found no error itself.
   */
  public void reportBeforeGenerating(TypeElement type, Tree at, String message) {
    String name = type.getQualifiedName().toString();
    whenStarted(
        TaskEvent.Kind.GENERATE,
        event -> {
          if (Members.isNamed(event.getTypeElement(), name)) {
            trees.printMessage(Diagnostic.Kind.ERROR, message, at, event.getCompilationUnit());
          }
        });
  }

  /** The text of the file that declares {@code type}. */
  public String textOf(TypeElement type) {
    return hasSource(type) ? sources.of(keyOf(type)).getCharContent(true) : "";
  }

  /** Attributes these classes, with the top-level classes around them. */
  public Typing type(Collection<TypeElement> types) {
    return attempts(types).typeFully();
  }

  /** The same, but the bodies of their ordinary methods may be missing. */
  public Typing typeSuspendingMethods(Collection<TypeElement> types) {
    return attempts(types).typeSuspendingMethods();
  }

  private Attempts attempts(Collection<TypeElement> types) {
    Map<Source, List<TypeElement>> wanted =
        types.stream()
            .collect(groupingBy(type -> sources.of(keyOf(type)), LinkedHashMap::new, toList()));
    List<Source> lombokUsers =
        Lombok.processor().isEmpty()
            ? List.of()
            : sources.parsed().stream().filter(Lombok::isUsedIn).toList();
    boolean withLombok = !lombokUsers.isEmpty();
    lombokUsers.forEach(source -> wanted.putIfAbsent(source, List.of()));
    List<Source> inputs = new ArrayList<>();
    wanted.forEach((source, classes) ->
        inputs.add(
            withLombok
                ? Source.of(
                    source.toUri(), Lombok.spellOut(trees, source.getCharContent(true), classes))
                : source));
    Discovery discovery = new Discovery(javac, sources, classPath(types.iterator().next()));
    return new Attempts(discovery, options(withLombok), withLombok, inputs, types);
  }

  private void whenStarted(TaskEvent.Kind kind, Consumer<TaskEvent> action) {
    JavacTask.instance(javac)
        .addTaskListener(
            new TaskListener() {
              @Override
              public void started(TaskEvent event) {
                if (event.getKind() == kind) {
                  action.accept(event);
                }
              }
            });
  }

  private ClassPath classPath(TypeElement anyRoot) {
    if (classPath == null) {
      Elements elements = javac.getElementUtils();
      ModuleElement module = elements.getModuleOf(anyRoot);
      classPath = new ClassPath(javac.getFiler(), elements, module != null && !module.isUnnamed());
    }
    return classPath;
  }

  /** The options that decide types: a newer JDK's library would infer other ones. */
  private List<String> options(boolean withProcessors) {
    Elements elements = javac.getElementUtils();
    List<String> options = new ArrayList<>(List.of("-nowarn", "-Xmaxerrs", "1000000"));
    if (!withProcessors) {
      options.add("-proc:none");
    }
    SourceVersion version = javac.getSourceVersion();
    if (javac.isPreviewEnabled()) {
      options.add("--enable-preview");
    }
    boolean olderLibrary =
        version != SourceVersion.latest()
            && elements.getTypeElement("jdk.internal.misc.Unsafe") == null;
    options.add(olderLibrary ? "--release" : "-source");
    options.add(version.name().substring("RELEASE_".length()));
    for (ModuleElement module : elements.getAllModuleElements()) {
      String name = module.getQualifiedName().toString();
      if (name.startsWith("jdk.incubator.")) {
        options.add("--add-modules=" + name);
      }
    }
    return options;
  }

  private static ClassKey keyOf(TypeElement type) {
    return ClassKey.parse(Members.topLevelOf(type).getQualifiedName().toString());
  }
}
