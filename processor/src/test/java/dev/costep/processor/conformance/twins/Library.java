package dev.costep.processor.conformance.twins;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.costep.processor.conformance.Build;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** The sources of a library with twins added, by relative path, and the twins that were added. */
record Library(Map<String, String> sources, List<Twin> twins) {
  static Library withTwins(Path sourcesJar, List<Path> dependencies, Placement placement)
      throws IOException {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    try (FileSystem jar = FileSystems.newFileSystem(sourcesJar);
        var entries = Files.walk(jar.getPath("/"));
        var manager = compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
      var files = manager.getJavaFileObjectsFromPaths(entries.filter(Library::isSource).toList());
      var options = List.of("-proc:none", "-cp", Build.classPath(dependencies));
      var task = (JavacTask) compiler.getTask(null, manager, diagnostics, options, null, files);
      Iterable<? extends CompilationUnitTree> units = task.parse();
      task.analyze();
      for (var diagnostic : diagnostics.getDiagnostics()) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
          throw new IllegalArgumentException(
              "The library does not compile as it is. Put its dependencies beside it.\n"
                  + diagnostic);
        }
      }
      var purity = new Purity(Trees.instance(task), units);
      var library = new Library(new LinkedHashMap<>(), new ArrayList<>());
      for (CompilationUnitTree unit : units) {
        var writer = new TwinWriter(task, unit, purity, placement, library.twins);
        library.sources.put(
            manager.asPath(unit.getSourceFile()).toString().substring(1), writer.write());
      }
      return library;
    }
  }

  private static boolean isSource(Path entry) {
    String name = entry.toString();
    return name.endsWith(".java")
        && !name.endsWith("module-info.java")
        && !name.startsWith("/META-INF/");
  }
}
