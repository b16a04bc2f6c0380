package dev.costep.processor.lower;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static java.util.stream.Collectors.joining;

import com.google.testing.compile.Compilation;
import dev.costep.processor.UserCode;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SizeTest {
  private static final int JIT_LIMIT = 8_000;

  @TempDir Path folder;

  @Test
  void twoThousandWaitsRunInMethodsThatTheJitCompiles() throws Exception {
    Compilation compilation =
        compile(
            "long sum = 0;"
                + repeat(2_000, i -> "sum = sum * 31 + echo(" + i + ");")
                + "return sum;");

    assertThat(UserCode.resultOf(compilation))
        .isEqualTo(IntStream.range(0, 2_000).asLongStream().reduce(0, (sum, i) -> sum * 31 + i));
    assertThat(longestMethod(compilation)).isLessThan(JIT_LIMIT);
  }

  @Test
  void jumpsAndExceptionsCrossTheMethodsOfASplitMachine() throws Exception {
    Compilation compilation =
        compile(
            """
            long sum = 0;
            for (int round = 0; ; round++) {
              try {
                if (round == 3) throw new IllegalArgumentException();
                if (round == 1) continue;
                %s
              } catch (ArithmeticException | IllegalArgumentException e) {
                return -sum;
              } finally {
                sum += echo(1_000_000);
              }
            }
            """
                .formatted(repeat(300, i -> "sum += echo(1);")));

    assertThat(UserCode.resultOf(compilation)).isEqualTo(-3_000_600L);
    assertThat(generated(compilation)).contains("body$steps$parts");
  }

  @Test
  void aLongStatementThatNeverWaitsIsSplitToo() throws Exception {
    Compilation compilation =
        compile(
            "long sum = echo(1); if (sum > 0) {"
                + repeat(1_500, i -> "sum += sum % 7 == 9 ? 0 : 1;")
                + "} return sum;");

    assertThat(UserCode.resultOf(compilation)).isEqualTo(1_501L);
    assertThat(longestMethod(compilation)).isLessThan(JIT_LIMIT);
  }

  @Test
  void aDeepExpressionIsCut() throws Exception {
    assertThat(UserCode.resultOf(compile("return " + repeat(300, i -> "echo(1) + ") + "0;")))
        .isEqualTo(300L);
  }

  @Test
  void generatedCodeGrowsLinearlyWithLiveVariablesAndNestedFinallyBlocks() throws Exception {
    IntFunction<String> program =
        n ->
            repeat(n, i -> "String s%d = \"\" + echo(%d);".formatted(i, i))
                + repeat(n / 5, i -> "try { if (echo(1) == 0) break all;")
                    .replaceFirst("^", "all: ")
                + repeat(n / 5, i -> "} finally { echo(2); }")
                + "long sum = 0;"
                + repeat(n, i -> "sum += s%d.length();".formatted(i))
                + "return sum;";

    int small = generated(compile(program.apply(100))).length();
    int large = generated(compile(program.apply(200))).length();

    assertThat((double) large / small).isLessThan(2.15);
  }

  @Test
  void tooManyWaitsAreRefusedAtTheMethod() {
    Compilation compilation =
        UserCode.assertMarkedErrors(
            "class Main {\n@Suspend static void fine() {}\n@Suspend static void body() { // error: cannot-generate\n"
                + "yieldNow();".repeat(5_001)
                + "}}");

    assertThat(compilation)
        .hadErrorContaining("5001 suspending calls in one body, and the limit is 5000");
  }

  @Test
  void tooManyMethodsOrParametersAreRefusedAtTheFirstThatDoesNotFit() {
    Compilation methods =
        UserCode.assertMarkedErrors(
            "class Main {"
                + repeat(1_500, i -> "@Suspend private void m" + i + "() {}")
                + "@Suspend private void last() {} // error: cannot-generate\n}");
    Compilation parameters =
        UserCode.assertMarkedErrors(
            "class Main { @Suspend private static void wide( // error: cannot-generate"
                + repeat(125, i -> "long p" + i + ",")
                + "int last) {} }");

    assertThat(methods).hadErrorContaining("at most 1500 suspending methods and lambdas");
    assertThat(parameters).hadErrorContaining("at most 250 parameters");
  }

  private static String repeat(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "\n", "\n"));
  }

  private static Compilation compile(String body) {
    return UserCode.javac()
        .compile(
            UserCode.main(
                """
                public class Main {
                  public static Object result() { return runBlocking(MainTasks.body()); }
                  @Suspend static int echo(int value) { yieldNow(); return value; }
                  @Suspend static long body() { %s }
                }
                """
                    .formatted(body)));
  }

  private static String generated(Compilation compilation) throws Exception {
    return compilation
        .generatedSourceFile("app.Main_Steps")
        .orElseThrow()
        .getCharContent(true)
        .toString();
  }

  /** The highest offset of any instruction. */
  private int longestMethod(Compilation compilation) throws Exception {
    Path file = folder.resolve("Main_Steps.class");
    try (InputStream in =
        compilation
            .generatedFile(StandardLocation.CLASS_OUTPUT, "app/Main_Steps.class")
            .orElseThrow()
            .openInputStream()) {
      Files.copy(in, file);
    }
    StringWriter listing = new StringWriter();
    ToolProvider.findFirst("javap")
        .orElseThrow()
        .run(new PrintWriter(listing), new PrintWriter(listing), "-p", "-c", file.toString());
    return Pattern.compile("(?m)^ +(\\d+): [a-z]")
        .matcher(listing.toString())
        .results()
        .mapToInt(found -> Integer.parseInt(found.group(1)))
        .max()
        .orElseThrow();
  }
}
