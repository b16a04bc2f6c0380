package dev.costep.processor;

import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Compiles and runs small programs as a user would write them. */
public final class UserCode {
  /** All on one line, so that a test's line numbers are those of its own text. */
  private static final String HEADER =
      "package app; import static dev.costep.Coroutines.*; import dev.costep.*; import java.io.*;"
          + " import java.time.*; import java.util.*; import java.util.concurrent.*;"
          + " import java.util.function.*; ";

  private static final Pattern MARK = Pattern.compile("// error: ([\\w.-]+)$");
  private static final Pattern TAG = Pattern.compile("^\\[costep:([\\w-]+)]");

  private UserCode() {}

  /** The file {@code app/Main.java}, with the usual imports. */
  public static JavaFileObject main(String code) {
    return JavaFileObjects.forSourceString("app.Main", HEADER + code);
  }

  /** javac with Costep's processors, after {@code others}. */
  public static Compiler javac(Processor... others) {
    List<Processor> processors = new ArrayList<>(List.of(others));
    processors.addAll(List.of(new CostepProcessor(), new QuietLintProcessor()));
    return Compiler.javac().withProcessors(processors);
  }

  /**
   * Asserts that the errors are exactly those that comments of the form {@code // error: tag} mark.
   * The tag of one of javac's own errors is {@code javac}.
   */
  public static Compilation assertMarkedErrors(String code) {
    return assertMarkedErrors(javac(), code);
  }

  /** The same, with a compiler of the test's choice. */
  public static Compilation assertMarkedErrors(Compiler compiler, String code) {
    List<String> marked = new ArrayList<>();
    List<String> lines = code.lines().toList();
    for (int line = 0; line < lines.size(); line++) {
      Matcher mark = MARK.matcher(lines.get(line));
      if (mark.find()) {
        marked.add("Main.java:" + (line + 1) + " " + mark.group(1));
      }
    }
    Compilation compilation = compiler.compile(main(code));
    assertWithMessage("%s", compilation.diagnostics())
        .that(compilation.errors().stream().map(UserCode::describe).toList())
        .containsExactlyElementsIn(marked);
    return compilation;
  }

  /** Compiles {@code code} with every lint on, and gives what {@code Main.result()} returns. */
  public static Object run(String code, JavaFileObject... others) throws Exception {
    List<JavaFileObject> files = new ArrayList<>(List.of(others));
    files.add(main(code));
    return resultOf(javac().withOptions("-Xlint:all", "-Werror").compile(files));
  }

  /** What {@code Main.result()} returns. */
  public static Object resultOf(Compilation compilation) throws Exception {
    assertThat(compilation).succeeded();
    var result = new GeneratedClasses(compilation).loadClass("app.Main").getMethod("result");
    return result.invoke(null);
  }

  private static String describe(Diagnostic<? extends JavaFileObject> error) {
    Matcher tag = TAG.matcher(error.getMessage(Locale.ROOT));
    String file = error.getSource() == null ? "" : error.getSource().getName();
    return "%s:%d %s"
        .formatted(
            file.substring(file.lastIndexOf('/') + 1),
            error.getLineNumber(),
            tag.find() ? tag.group(1) : "javac");
  }

  private static final class GeneratedClasses extends ClassLoader {
    private final Compilation compilation;

    GeneratedClasses(Compilation compilation) {
      super(UserCode.class.getClassLoader());
      this.compilation = compilation;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      JavaFileObject file =
          compilation
              .generatedFile(StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class")
              .orElseThrow(() -> new ClassNotFoundException(name));
      try (InputStream in = file.openInputStream()) {
        byte[] bytes = in.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
