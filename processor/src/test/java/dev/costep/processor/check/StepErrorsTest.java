package dev.costep.processor.check;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.costep.processor.UserCode.assertMarkedErrors;
import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StepErrorsTest {
  @Test
  void numbersAreDistinctAndStartAtZero() {
    assertMarkedErrors(
        """
        class Main {
          static final int FIRST = 0;
          @Step(0) void a(Continuation<Void> k) { k.complete(); }
          @Step(FIRST) void b(Continuation<Void> k) { k.complete(); } // error: duplicate-step

          static class Heir extends Main {}
          static class Clash extends Main {
            @Step(0) void c(Continuation<Void> k) { k.complete(); } // error: duplicate-step
          }
          static class Renumbered extends Main {
            @Step(4) @Override void a(Continuation<Void> k) { k.complete(); } // error: duplicate-step
          }
          static class Headless { // error: no-first-step
            @Step(1) void a(Continuation<Void> k) { k.complete(); }
          }
          interface Left { @Step(0) default void left(Continuation<Void> k) { k.complete(); } }
          interface Right { @Step(0) default void right(Continuation<Void> k) { k.complete(); } }
          static class Both implements Left, Right {} // error: duplicate-step

          Object[] uses = {new MainTask(this), new Main_HeadlessTask(new Headless())};
        }
        """);
  }

  @Test
  void aStepHasOneSignature() {
    assertMarkedErrors(
        """
        class Main {
          @Step(0) private void a(Continuation<Void> k) {} // error: step-signature
          @Step(1) static void b(Continuation<Void> k) {} // error: step-signature
          @Step(2) int c(Continuation<Void> k) { return 0; } // error: step-signature
          @Step(3) void d() {} // error: step-signature
          @Step(4) void e(String first, Continuation<Void> k) {} // error: step-signature
          @Step(5) void f(Continuation<Void> k, int one, int two) {} // error: step-signature
          @Step(6) void g(Continuation k) {} // error: step-signature
          @Step(7) <T> void h(Continuation<T> k) {} // error: step-signature
          @Step(8) @Suspend void i(Continuation<Void> k) { delay(1); } // error: step-signature
          static class Heir extends Main {}
        }
        """);
  }

  @Test
  void stepsAgreeOnTheResult() {
    var compilation =
        assertMarkedErrors(
            """
            class Main {
              @Step(5) void a(Continuation<?> k) { k.resume(0); }
              @Step(1) void b(Continuation<String> k) { k.resume(0); }
              @Step(0) void c(Continuation<Integer> k) { k.resume(1); } // error: step-result-type
              @Step(2) void d(Continuation<? super String> k) { k.complete(""); }
            }
            """);
    assertThat(compilation).hadErrorContaining("b() makes the task's result java.lang.String");
  }

  @Test
  void theTaskMustBeAbleToNameEverything() {
    assertMarkedErrors(
        """
        class Main {
          private record Token() {}
          @Step(0) void a(Continuation<Void> k, Token token) { k.complete(); } // error: step-access

          private static class Secret {
            @Step(0) void a(Continuation<Void> k) { k.resume(1); } // error: hidden-class
            @Step(1) void b(Continuation<Void> k) { k.complete(); }
          }
        }
        """);
    assertMarkedErrors(
        """
        class Main {
          Object steps = new Object() {
            @Step(0) void a(Continuation<Void> k) { k.resume(1); } // error: hidden-class
            @Step(1) void b(Continuation<Void> k) { k.complete(); }
          };
        }
        """);
  }

  @Test
  void generatedNamesMustBeFree() {
    assertMarkedErrors(
        """
        class Main { // error: name-taken
          @Step(0) void a(Continuation<Void> k) { k.complete(); }
          static class Inner { @Step(0) void a(Continuation<Void> k) { k.complete(); } }
        }
        class MainTask {}
        class Main_Inner { @Step(0) void a(Continuation<Void> k) { k.complete(); } } // error: name-taken
        class Shop { @Suspend void open() {} } // error: name-taken
        class ShopTasks {}
        class Door {
          @Suspend void open() {}
          @Suspend static void open(Door door) {} // error: name-taken
        }
        """);
  }

  @Test
  void aConstantTargetMustExist() {
    var compilation =
        assertMarkedErrors(
            """
            class Main {
              static final int LAST = 2, GONE = 7;
              int next;

              @Step(0) void a(Continuation<Void> k) {
                k.resume(LAST, 9);
                k.resume(next);
                k.resume(LAST - 3);
                k.resume(3); // error: unknown-step
                k.delay(Duration.ZERO, Main.GONE); // error: unknown-step
                k.await(new CompletableFuture<>(), next > 0 ? LAST : LAST + 1); // error: unknown-step
                new Thread(() -> k.resume(-2)).start(); // error: unknown-step
                retry(k);
              }
              @Step(-1) void b(Continuation<Void> k) { retry(k); }
              @Step(LAST) void c(Continuation<Void> k, Continuation<Void> other) { other.resume(8); k.complete(); }

              private void retry(Continuation<Void> again) {
                again.resume(5); // error: unknown-step
              }

              abstract static class Base { @Step(0) void a(Continuation<Void> k) { k.resume(1); } }
              static class Heir extends Base { @Step(1) void b(Continuation<Void> k) { k.resume(0); } }
            }
            """);
    assertThat(compilation).hadErrorContaining("Main has no step 7. Go to one of [-1, 0, 2]");
  }

  @Test
  void aStepUsesItsContinuationOrThrows() {
    assertMarkedErrors(
        """
        class Main {
          Continuation<Void> saved;
          @Step(0) void idle(Continuation<Void> k) { hashCode(); } // error: unused-continuation
          @Step(1) void sometimes(Continuation<Void> k) { if (saved == null) throw new Error(); } // error: unused-continuation
          @Step(2) void later(Continuation<Void> k) { saved = k; }
          @Step(3) void fails(Continuation<Void> k) { throw new IllegalStateException(); }
          @SuppressWarnings("unused-continuation")
          @Step(4) void waitsForCancellation(Continuation<Void> k) {}
        }
        """);
  }

  @Test
  void aClassHasUpTo1500Steps() {
    assertMarkedErrors("class Main {\n" + steps(1_500) + "}");
    assertMarkedErrors("class Main { // error: cannot-generate\n" + steps(1_501) + "}");
  }

  private static String steps(int count) {
    String step = "@Step(%d) void s%d(Continuation<Void> k, Result<String> r) { k.complete(); }\n";
    return IntStream.range(0, count)
        .mapToObj(n -> step.formatted(n * 100_000, n))
        .collect(joining());
  }

  @Test
  void anUnknownNameIsOnlyTheCompilersError() {
    assertMarkedErrors(
        """
        class Main {
          @Step(0) void a(Continuation<Void> k, Missing datum) { k.complete(); } // error: javac
          Object task = new MainTask(this);
        }
        """);
    assertMarkedErrors(
        """
        class Main {
          @Step(MISSING) void a(Continuation<Void> k) { k.complete(); } // error: javac
        }
        """);
  }
}
