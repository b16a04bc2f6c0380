package dev.costep.processor.lower;

import static com.google.common.truth.Truth.assertThat;

import dev.costep.processor.UserCode;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Stack traces show the user's frames, as if nothing had suspended. */
class TracesTest {
  private static Map<?, ?> failures;

  @BeforeAll
  static void run() throws Exception {
    failures =
        (Map<?, ?>)
            UserCode.run(
                """
                public class Main {
                  static final Map<String, Throwable> seen = new HashMap<>();
                  interface Part { @Suspend void work(); }
                  static class Broken implements Part {
                    @Suspend public void work() { yieldNow(); fail(); }
                  }
                  private static int fail() { throw new ArithmeticException(); }
                  @Suspend static int later() { yieldNow(); return 1; }
                  @Suspend static void through(Part part) { part.work(); }
                  @Suspend static void rethrow() {
                    try { through(new Broken()); } finally { yieldNow(); }
                  }
                  @Suspend static void lines() {
                    Math.max(
                        later(),
                        fail());
                  }
                  @Suspend static void inPlace() {
                    yieldNow();
                    try { fail(); } catch (ArithmeticException e) { seen.put("in place", e); }
                    seen.put("kept", new Exception());
                    Runnable anonymous = new Runnable() {
                      public void run() { fail(); }
                    };
                    anonymous.run();
                  }
                  @Suspend static void wrap() {
                    yieldNow();
                    CompletableFuture.completedFuture(1).thenApply(one -> fail()).join();
                  }
                  @Suspend static void record(String name, Part part) {
                    try { part.work(); } catch (ArithmeticException | CompletionException e) { seen.put(name, e); }
                  }
                  @Suspend static void all() {
                    record("rethrown", Main::rethrow);
                    record("lines", () -> lines());
                    record("anonymous", Main::inPlace);
                    record("wrapped", Main::wrap);
                    record("generator", Main::generate); record("elsewhere", () -> blocking(() -> fail())); record("future", () -> await(CompletableFuture.supplyAsync(() -> fail())));
                  }
                  @Suspend static void generate() {
                    yieldNow();
                    for (int each : Sequence.<Integer>create(out -> produce(out))) {}
                  }
                  @Suspend static void produce(Emitter<Integer> out) { out.emit(1); fail(); }
                  public static Object result() { runBlocking(MainTasks.all()); runBlocking(MainTasks.record("adopted", new Adopter())); return seen; }
                  static class Parent { @Suspend public void work() { fail(); } }
                  static class Adopter extends Parent implements Part {}
                }
                """);
  }

  @Test
  void suspendedCallersAppearOnceThroughOverridesAndFinallyBlocks() {
    assertThat(trace("rethrown"))
        .isEqualTo(
            "Main.fail:7 Main$Broken.work:5 Main.through:9 Main.rethrow:11 Main.record:32 Main.all:35 Main.result:46");
    assertThat(failure("rethrown").getSuppressed()).isEmpty();
  }

  @Test
  void aMethodThatOnlyASubclassMakesAnOverrideIsCalledDirectly() {
    assertThat(trace("adopted"))
        .isEqualTo("Main.fail:7 Main$Parent.work:47 Main.record:32 Main.result:46");
    assertThat(failure("adopted").getStackTrace()[2].getMethodName()).isEqualTo("record");
  }

  @Test
  void anOperandKeepsItsOwnLineAfterAWait() {
    assertThat(trace("lines"))
        .isEqualTo(
            "Main.fail:7 Main.lines:16 Main.lambda$all:36 Main.record:32 Main.all:36 Main.result:46");
  }

  @Test
  void anExceptionThatNeverLeavesItsMethodIsRewritten() {
    assertThat(trace("in place"))
        .isEqualTo("Main.fail:7 Main.inPlace:20 Main.record:32 Main.all:37 Main.result:46");
    assertThat(trace("kept"))
        .isEqualTo("Main.inPlace:21 Main.record:32 Main.all:37 Main.result:46");
  }

  @Test
  void anAnonymousClassHasTheNameThatJavacGaveIt() {
    assertThat(trace("anonymous")).startsWith("Main.fail:7 Main$1.run:23 Main.inPlace:25 ");
  }

  @Test
  void aCauseIsRewrittenToo() {
    assertThat(trace(failure("wrapped").getCause()))
        .isEqualTo(
            "Main.fail:7 Main.lambda$wrap:29 Main.wrap:29 Main.record:32 Main.all:38 Main.result:46");
  }

  @Test
  void aGeneratorAndTheCoroutineThatReadsItEachAddTheirCallers() {
    assertThat(trace("generator"))
        .isEqualTo(
            "Main.fail:7 Main.produce:45 Main.lambda$generate:43 Main.generate:43 Main.record:32 Main.all:39 Main.result:46");
  }

  @Test
  void aLambdaThatFailsOnAnotherThreadShowsItsOwnLine() {
    assertThat(trace("elsewhere"))
        .isEqualTo("Main.fail:7 Main.lambda$all:39 Main.lambda$all:39 Main.record:32 Main.all:39");
    assertThat(trace("future")).isEqualTo("Main.fail:7 Main.lambda$all:39");
  }

  @Test
  void eachOfTwoClassesWithOneNameKeepsItsOwnLines() throws Exception {
    String program =
        """
        public class Main {
          @Suspend static int line() { yieldNow(); %s return new Exception().getStackTrace()[0].getLineNumber(); }
          public static IntSupplier result() { return () -> runBlocking(MainTasks.line()); }
        }
        """;
    IntSupplier older = (IntSupplier) UserCode.run(program.formatted(""));
    IntSupplier newer = (IntSupplier) UserCode.run(program.formatted("\n\n"));

    assertThat(List.of(older.getAsInt(), newer.getAsInt(), older.getAsInt()))
        .containsExactly(2, 4, 2)
        .inOrder();
  }

  private static Throwable failure(String name) {
    return (Throwable) failures.get(name);
  }

  private static String trace(String name) {
    return trace(failure(name));
  }

  /** The frames of the program's package, generated or not, without the numbers of lambdas. */
  private static String trace(Throwable failure) {
    return String.join(
        " ",
        Stream.of(failure.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("app."))
            .map(frame ->
                frame.getClassName().substring(4)
                    + "."
                    + frame.getMethodName().replaceFirst("\\$\\d+$", "")
                    + ":"
                    + frame.getLineNumber())
            .toList());
  }
}
