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
  void aLongArrayInitializerIsSplit() throws Exception {
    Compilation compilation =
        compile(
            "int[] waits = {"
                + repeat(2_000, i -> "echo(" + i + "),")
                + "}; long[][] plain = {{}, {"
                + repeat(2_000, i -> i + "L,")
                + "}}; long sum = 0;"
                + "for (int i = 0; i < waits.length; i++) sum += waits[i] == i ? plain[1][i] : 0;"
                + "return sum;");

    assertThat(UserCode.resultOf(compilation)).isEqualTo(1_999_000L);
    assertThat(longestMethod(compilation)).isLessThan(JIT_LIMIT);
  }

  @Test
  void aSwitchWithManyLabelsIsSplit() throws Exception {
    Compilation compilation =
        compile(
            """
            long sum = 0;
            for (int n : new int[] {0, 129, 130, 599, 600, 1_199, 1_200}) {
              switch (echo(n)) { %s default: sum += 1_000_000; %s }
              sum += switch ("s" + n) { %s default -> -1; };
              switch ("s" + n) { %s default -> {} }
            }
            return sum;
            """
                .formatted(
                    repeat(600, i -> "case %d: sum += echo(%<d); break;".formatted(i)),
                    repeat(600, i -> "case %d: sum += echo(%<d); break;".formatted(600 + i)),
                    repeat(300, i -> "case \"s%d\", \"t%<d\" -> echo(10_000);".formatted(i)),
                    repeat(300, i -> "case \"s%d\" -> sum += %<d;".formatted(i))));

    assertThat(UserCode.resultOf(compilation)).isEqualTo(2_657L + 1_000_600 + 30_000 - 4 + 259);
    assertThat(longestMethod(compilation)).isLessThan(JIT_LIMIT);
  }

  @Test
  void aLongSwitchOverAPrivateEnumNeedsNoDefault() throws Exception {
    assertThat(
            UserCode.run(
                """
                public class Main {
                  private enum Key { %s }
                  private Main() {}
                  public static Object result() { return runBlocking(MainTasks.sum()); }
                  @Suspend static int echo(int value) { yieldNow(); return value; }
                  @Suspend static int sum() {
                    int sum = 0;
                    for (Key key : Key.values()) sum += switch (key) { %s };
                    return sum;
                  }
                }
                """
                    .formatted(
                        repeat(200, i -> "K" + i + ","),
                        repeat(200, i -> "case K%d -> echo(%<d);".formatted(i)))))
        .isEqualTo(19_900);
  }

  @Test
  void theStepsOfALargeStepClassAreSplitToo() throws Exception {
    Compilation compilation =
        UserCode.javac()
            .compile(
                UserCode.main(
                    """
                    public class Main {
                      %s
                      @Step(-7) void end(Continuation<Long> k, long sum) { k.complete(sum); }
                      @Step(0) void begin(Continuation<Long> k) { k.resume(3, 0L); }
                      public static Object result() { return runBlocking(new MainTask(new Main())); }
                    }
                    """
                        .formatted(
                            repeat(
                                1_000,
                                i ->
                                    "@Step(%d) void s%d(Continuation<Long> k, long sum) { k.resume(%d, sum + %d); }"
                                        .formatted(3 * i + 3, i, i == 999 ? -7 : 3 * i + 6, i)))));

    assertThat(UserCode.resultOf(compilation)).isEqualTo(499_500L);
    assertThat(longestMethod(compilation, "MainTask", "run")).isLessThan(JIT_LIMIT);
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

  private int longestMethod(Compilation compilation) throws Exception {
    return longestMethod(compilation, "Main_Steps", "");
  }

  /** The highest offset of any instruction, in the methods whose names hold {@code part}. */
  private int longestMethod(Compilation compilation, String type, String part) throws Exception {
    Path file = folder.resolve(type + ".class");
    try (InputStream in =
        compilation
            .generatedFile(StandardLocation.CLASS_OUTPUT, "app/" + type + ".class")
            .orElseThrow()
            .openInputStream()) {
      Files.copy(in, file);
    }
    StringWriter listing = new StringWriter();
    ToolProvider.findFirst("javap")
        .orElseThrow()
        .run(new PrintWriter(listing), new PrintWriter(listing), "-p", "-c", file.toString());
    return Pattern.compile("\\R\\R")
        .splitAsStream(listing.toString())
        .filter(method -> method.lines().findFirst().orElse("").contains(part))
        .flatMap(method -> Pattern.compile("(?m)^ +(\\d+): [a-z]").matcher(method).results())
        .mapToInt(found -> Integer.parseInt(found.group(1)))
        .max()
        .orElseThrow();
  }
}
