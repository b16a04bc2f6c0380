package dev.costep.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A page of the manual. Its Java blocks hold top-level classes, and share one package. */
record Page(String name, String markdown) {
  private static final String HEADER =
      "package manual; import static dev.costep.Coroutines.*; import java.util.*; import java.time.*; import java.io.*;"
          + publicPackages();

  /** The compiler's errors, each with its line of the page. */
  List<String> errors(Path scratch) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (FencedCodeBlock block : javaBlocks()) {
      // Padded, so that a line of the file is the same line of the page.
      int fence = block.getSourceSpans().get(0).getLineIndex() + 1;
      sources.add(
          Files.writeString(
              scratch.resolve("Block" + fence + ".java"),
              HEADER + "\n".repeat(fence) + block.getLiteral()));
    }
    if (sources.isEmpty()) {
      return List.of();
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(found, Locale.ROOT, UTF_8)) {
      List<String> options =
          List.of(
              "--release",
              "17",
              "-processorpath",
              System.getProperty("java.class.path"),
              "-d",
              Files.createDirectory(scratch.resolve("out")).toString());
      javac
          .getTask(null, files, found, options, null, files.getJavaFileObjectsFromPaths(sources))
          .call();
    }
    return found.getDiagnostics().stream()
        .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
        .map(error -> where(error) + ": " + error.getMessage(Locale.ROOT))
        .toList();
  }

  private String where(Diagnostic<? extends JavaFileObject> error) {
    String file =
        error.getSource() == null
            ? ""
            : Path.of(error.getSource().toUri()).getFileName().toString();
    return (file.matches("Block\\d+\\.java") ? name : name + ", generated " + file)
        + ":"
        + error.getLineNumber();
  }

  private List<FencedCodeBlock> javaBlocks() {
    List<FencedCodeBlock> blocks = new ArrayList<>();
    Parser.builder()
        .includeSourceSpans(IncludeSourceSpans.BLOCKS)
        .build()
        .parse(markdown)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(FencedCodeBlock block) {
                if (block.getInfo().matches("java(\\s.*)?")) {
                  blocks.add(block);
                }
              }
            });
    return blocks;
  }

  private static String publicPackages() {
    try {
      return ClassPath.from(Page.class.getClassLoader())
          .getTopLevelClassesRecursive("dev.costep")
          .stream()
          .map(ClassPath.ClassInfo::getPackageName)
          .filter(name -> !name.matches(".*\\.(internal|spi|processor|manual)\\b.*"))
          .distinct()
          .map(name -> " import " + name + ".*;")
          .collect(joining());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
