package dev.costep.processor.rounds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.JavaFileObjects.forSourceString;
import static dev.costep.processor.UserCode.javac;
import static dev.costep.processor.UserCode.main;
import static dev.costep.processor.UserCode.run;

import com.google.testing.compile.Compilation;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Test;

class StepTasksTest {
  @Test
  void handsEachStepItsTypedDatum() throws Exception {
    assertThat(
            run(
                """
                public class Main {
                  private static final int WIDE = Integer.MAX_VALUE, LOW = Integer.MIN_VALUE;
                  private final List<Object> seen = new ArrayList<>();

                  @Step(0) void on(Continuation<String> k) { k.resume(WIDE, 7); }
                  @Step(WIDE) void on(Continuation<String> k, int n) { seen.add(n + 1); k.resume(LOW, 7); }
                  @Step(LOW) void on(Continuation<String> k, Object any) { seen.add(any); k.resume(1, List.of("a")); }
                  @Step(1) void on(Continuation<String> k, List<String> list) {
                    seen.add(list.get(0));
                    k.resume(2, new String[] {"b", "c"});
                  }
                  @Step(2) void on(Continuation<String> k, String... words) {
                    seen.add(words.length);
                    k.await(CompletableFuture.failedFuture(new IOException("down")), 3);
                  }
                  @Step(3) void on(Continuation<String> k, Result<? extends Number> result) throws IOException {
                    k.complete(seen + " " + result.failure().getMessage());
                  }

                  private Main() {}
                  public static Object result() { return runBlocking(new MainTask(new Main())); }
                }
                """))
        .isEqualTo("[8, 7, a, 2] down");
  }

  @Test
  void namesTheStepThatGotTheWrongDatum() throws Exception {
    assertThat(
            (String)
                run(
                    """
                    public class Main {
                      @Step(0) void send(Continuation<Void> k) { k.resume(4, "text"); }
                      @Step(4) void count(Continuation<Void> k, long n) { k.complete(); }

                      private Main() {}
                      public static Object result() {
                        try { return runBlocking(new MainTask(new Main())); }
                        catch (ClassCastException e) { return e.getMessage(); }
                      }
                    }
                    """))
        .contains("step 4 (count) takes long");
  }

  @Test
  void keepsTheTypeParametersOfNestedGenericClasses() throws Exception {
    assertThat(
            run(
                """
                public class Main<T extends Comparable<T> & Serializable> {
                  private final T outer;
                  private Main(T outer) { this.outer = outer; }

                  class Pair<U> {
                    @Step(0) void start(Continuation<Map<T, U>> k) { k.resume(1, 5); }
                    @Step(1) void end(Continuation<Map<T, U>> k, U value) { k.complete(Map.of(outer, value)); }
                  }

                  class Shadow<T> {
                    @Step(0) void start(Continuation<T[]> k, T[] none) { k.complete(none); }
                  }

                  public static Object result() {
                    Main<String> main = new Main<>("key");
                    Map<String, Integer> pair = runBlocking(new Main_PairTask<>(main.new Pair<Integer>()));
                    Long[] none = runBlocking(new Main_ShadowTask<>(main.new Shadow<Long>()));
                    return pair + " " + Arrays.toString(none);
                  }
                }
                """))
        .isEqualTo("{key=5} null");
  }

  @Test
  void inheritsStepsFromClassesAndInterfaces() throws Exception {
    assertThat(
            run(
                """
                public class Main {
                  interface Ending<R> {
                    @Step(9) default void end(Continuation<R> k, R value) { k.complete(value); }
                  }
                  static class Greeting extends lib.Base<String> implements Ending<String> {
                    @Step(1) void greet(Continuation<String> k) { k.resume(9, word()); }
                    String word() { return "hello"; }
                  }
                  static class Loud extends Greeting {
                    @Override void greet(Continuation<String> k) { k.resume(9, "HELLO"); }
                  }
                  static class Restated extends Greeting {
                    @Step(1) @Override void greet(Continuation<String> k) { k.resume(9, "again"); }
                  }
                  enum Constant { ONLY; @Step(0) void go(Continuation<?> k) { k.complete(); } }
                  record Fixed(int n) { @Step(0) void go(Continuation<Integer> k) { k.complete(n); } }

                  private Main() {}
                  public static Object result() {
                    return Arrays.<Object>asList(
                        runBlocking(new Main_GreetingTask(new Greeting())),
                        runBlocking(new Main_GreetingTask(new Loud())),
                        runBlocking(new Main_LoudTask(new Loud())),
                        runBlocking(new Main_RestatedTask(new Restated())),
                        runBlocking(new Main_ConstantTask(Constant.ONLY)),
                        runBlocking(new Main_FixedTask(new Fixed(3)))).toString();
                  }
                }
                """,
                forSourceString(
                    "lib.Base",
                    """
                    package lib;
                    import dev.costep.*;
                    public abstract class Base<R> {
                      protected Base() {}
                      @Step(0) public void begin(Continuation<R> k) { k.resume(1); }
                    }
                    """)))
        .isEqualTo("[hello, HELLO, HELLO, again, null, 3]");
  }

  @Test
  void worksWithAnyNames() throws Exception {
    assertThat(
            run(
                """
                public class Main {
                  static class Object {}
                  static class String {}
                  static class Größe$ {
                    @Step(0) void run(Continuation<String> step) { step.resume(1, new Object()); }
                    @Step(1) void 走$L(Continuation<String> data, Object k) { data.complete(new String()); }
                  }

                  private Main() {}
                  public static java.lang.Object result() {
                    return runBlocking(new Main_Größe$Task(new Größe$())).getClass().getName();
                  }
                }
                """))
        .isEqualTo("app.Main$String");
  }

  @Test
  void aStepClassMayHaveSuspendingMethodsToo() throws Exception {
    assertThat(
            run(
                """
                public class Main {
                  @Step(0) void begin(Continuation<Integer> k) { k.await(MainTasks.two(), 1); }
                  @Step(1) void end(Continuation<Integer> k, int n) { finish(k, n); }
                  void finish(Continuation<Integer> k, int n) { k.complete(n); }
                  @Suspend static int two() { yieldNow(); return 2; }
                  private Main() {}
                  public static Object result() { return runBlocking(new MainTask(new Main())); }
                }
                """))
        .isEqualTo(2);
  }

  @Test
  void aDeprecatedClassCompilesWithoutWarnings() throws Exception {
    assertThat(
            run(
                """
                public class Main {
                  private Main() {}
                  @SuppressWarnings("deprecation")
                  public static Object result() { return runBlocking(new Main_OldTask(new Old())); }
                  @Deprecated static class Old { @Step(0) void go(Continuation<Integer> k) { k.complete(1); } }
                }
                """))
        .isEqualTo(1);
  }

  @Test
  void drawsADiagramOnRequest() throws Exception {
    String code =
        """
        class Main {
          static final int WAIT = -1, DONE = 2;
          int next;
          @Step(0) void connect(Continuation<Void> k) { k.await(new MainTask(this), next > 0 ? WAIT : DONE); }
          @Step(WAIT) void backOff(Continuation<Void> k) { retry(k); k.resume(next); }
          @Step(DONE) void finish(Continuation<Void> k) { new Thread(k::complete).start(); k.cancel(new Error()); }
          void retry(Continuation<Void> k) { k.delay(Duration.ZERO, 0); }
        }
        """;
    Compilation drawn = javac().withOptions("-Acostep.diagrams").compile(main(code));
    assertThat(
            drawn
                .generatedFile(StandardLocation.SOURCE_OUTPUT, "app/Main.mmd")
                .orElseThrow()
                .getCharContent(true)
                .toString())
        .isEqualTo(
            """
            stateDiagram-v2
              state "-1 backOff" as s_1
              state "0 connect" as s0
              state "2 finish" as s2
              state "a computed step" as computed
              [*] --> s0
              s_1 --> s0: delay
              s_1 --> computed: resume
              s0 --> s_1: await
              s0 --> s2: await
              s2 --> [*]: complete
              s2 --> [*]: cancel
            """);
    assertThat(
            javac()
                .compile(main(code))
                .generatedFile(StandardLocation.SOURCE_OUTPUT, "app/Main.mmd"))
        .isEmpty();
  }
}
