package dev.costep.processor.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.google.common.io.Resources;
import dev.costep.processor.CostepProcessor;
import dev.costep.processor.QuietLintProcessor;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Programs, compiled with the processor and all lint checks into a folder of their own. */
public final class Build {
  /** javac failed with no error to report. It has printed its stack trace. */
  public static final class CompilerCrash extends IOException {
    private static final long serialVersionUID = 1;

    CompilerCrash(Path folder) {
      super("javac crashed on " + folder);
    }
  }

  private final Path folder;
  private final List<Path> libraries;
  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

  private Build(Path folder, List<Path> libraries) {
    this.folder = folder;
    this.libraries = libraries;
  }

  /** Compiles the sources, which are keyed by relative path, together with {@code probe.Probe}. */
  public static Build of(Path parent, Map<String, String> sources, List<Path> libraries)
      throws IOException {
    Build build = new Build(Files.createTempDirectory(parent, "build"), libraries);
    List<Path> files = new ArrayList<>();
    URL probe = Resources.getResource("conformance/probe/Probe.java");
    files.add(build.write("probe/Probe.java", Resources.toString(probe, UTF_8)));
    for (var source : sources.entrySet()) {
      files.add(build.write(source.getKey(), source.getValue()));
    }
    build.compile(files);
    return build;
  }

  /** The libraries, followed by the class path of the tests. */
  public static String classPath(List<Path> libraries) {
    var path = new StringBuilder();
    libraries.forEach(library -> path.append(library).append(File.pathSeparator));
    return path + System.getProperty("java.class.path");
  }

  public Path folder() {
    return folder;
  }

  /** Every error, and each warning in generated code of a kind that the sources do not have. */
  public List<String> problems() {
    Set<String> inSources =
        diagnostics.getDiagnostics().stream()
            .filter(each -> !isInGeneratedCode(each))
            .map(Diagnostic::getCode)
            .collect(toSet());
    return diagnostics.getDiagnostics().stream()
        .filter(each ->
            each.getKind() == Diagnostic.Kind.ERROR
                || (each.getKind() != Diagnostic.Kind.NOTE && !inSources.contains(each.getCode())))
        .map(Build::describe)
        .toList();
  }

  /** Everything that javac said. */
  public List<String> messages() {
    return diagnostics.getDiagnostics().stream().map(Build::describe).toList();
  }

  /** A new loader, with assertions on, that prefers the compiled classes to those of the tests. */
  public URLClassLoader load() throws IOException {
    List<URL> urls = new ArrayList<>(List.of(folder.resolve("classes").toUri().toURL()));
    for (Path library : libraries) {
      urls.add(library.toUri().toURL());
    }
    var loader =
        new URLClassLoader(urls.toArray(URL[]::new), Build.class.getClassLoader()) {
          @Override
          protected synchronized Class<?> loadClass(String name, boolean resolve)
              throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
              return loaded;
            }
            boolean own = findResource(name.replace('.', '/') + ".class") != null;
            return own ? findClass(name) : super.loadClass(name, resolve);
          }
        };
    loader.setDefaultAssertionStatus(true);
    return loader;
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve("sources").resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private void compile(List<Path> files) throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    List<String> options =
        new ArrayList<>(List.of("-Xlint:all,-path,-processing", "-encoding", "UTF-8"));
    options.addAll(List.of("-Xmaxerrs", "1000", "-Xmaxwarns", "100000"));
    options.addAll(List.of("-cp", classPath(libraries)));
    options.addAll(List.of("-d", Files.createDirectory(folder.resolve("classes")).toString()));
    options.addAll(List.of("-s", Files.createDirectory(folder.resolve("generated")).toString()));
    try (var manager = compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
      var units = manager.getJavaFileObjectsFromPaths(files);
      var task = compiler.getTask(null, manager, diagnostics, options, null, units);
      task.setProcessors(List.of(new CostepProcessor(), new QuietLintProcessor()));
      if (!task.call() && problems().isEmpty()) {
        throw new CompilerCrash(folder);
      }
    }
  }

  private boolean isInGeneratedCode(Diagnostic<? extends JavaFileObject> diagnostic) {
    return diagnostic.getSource() != null
        && Path.of(diagnostic.getSource().toUri()).startsWith(folder.resolve("generated"));
  }

  private static String describe(Diagnostic<? extends JavaFileObject> diagnostic) {
    String message = diagnostic.getMessage(Locale.ROOT);
    if (diagnostic.getSource() == null || diagnostic.getLineNumber() < 1) {
      return message;
    }
    Path file = Path.of(diagnostic.getSource().toUri());
    try (var lines = Files.lines(file)) {
      String line = lines.skip(diagnostic.getLineNumber() - 1).findFirst().orElse("");
      return "%s:%d: %s%n    %s"
          .formatted(file.getFileName(), diagnostic.getLineNumber(), message, line.strip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
