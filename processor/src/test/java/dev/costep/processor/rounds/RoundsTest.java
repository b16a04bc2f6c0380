package dev.costep.processor.rounds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.costep.processor.UserCode.assertMarkedErrors;
import static dev.costep.processor.UserCode.javac;
import static dev.costep.processor.UserCode.main;
import static dev.costep.processor.UserCode.resultOf;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.costep.processor.CostepProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Locale;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundsTest {
  private static final String USES_LATE =
      """
      public class Main {
        @Suspend static int inBody() { yieldNow(); return new Late().size + Other.inSignature(new Late()); }
        public static Object result() { return runBlocking(MainTasks.inBody()); }
      }
      class Other {
        @Suspend static int inSignature(Late late) { return late.size + await(new StepsTask(new Steps())); }
      }
      class Steps {
        @Step(Late.FIRST) void go(Continuation<Integer> k, Late none) { k.complete(100); }
      }
      """;

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void waitsForAClassThatAnotherProcessorWrites(int round) throws Exception {
    var other = new Writes(round, "class Late { static final int FIRST = 0; int size = 4; }");
    var compilation = javac(other).compile(main(USES_LATE));
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(resultOf(compilation)).isEqualTo(108);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Object make() { return new Late(); }", "void take(Late late) {}"})
  void aLateClassThatHidesAnImportedOneIsRefused(String method) {
    assertMarkedErrors(
        javac(new Writes(1, "class Late {}")),
        """
        import app.Holder.*;
        class Holder { static class Late {} }
        class Main {
          @Suspend static %s // error: name-taken
        }
        """
            .formatted(method));
  }

  @Test
  void qualifiedNamesTellALateClassFromAnImportedOne() throws Exception {
    String code =
        """
        import app.Holder.*;
        class Holder { static class Late { int size = 1; } }
        public class Main {
          @Suspend static int sum() { return new app.Late().size + new Holder.Late().size; }
          public static Object result() { return runBlocking(MainTasks.sum()); }
        }
        """;
    var other = new Writes(1, "class Late { int size = 10; }");
    assertThat(resultOf(javac(other).compile(main(code)))).isEqualTo(11);
  }

  @Test
  void lowersAClassThatAnotherProcessorWrites() throws Exception {
    var other =
        new Writes(
            1, "class Late { @dev.costep.Suspend static int get() { return Main.base() + 1; } }");
    String code =
        """
        public class Main {
          @Suspend static int base() { yieldNow(); return 1; }
          public static Object result() { return runBlocking(LateTasks.get()); }
        }
        """;
    assertThat(resultOf(javac(other).compile(main(code)))).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int n = \"text\"; delay(n);",
        "dellay(1);",
        "delay(1, 2, 3);",
        "Missing m = null; delay(1);",
        "lanch(() -> delay(1));",
        "launch(() -> { delay(1); nothing(); });",
        "int n; delay(1); n++;",
        "delay(1); throw new IOException();",
        "int n = 0; n++; launch(() -> delay(n));",
        "return; delay(1);",
        "break;"
      })
  void anErrorInABodyIsJavacsAloneAndComesOnce(String body) {
    assertMarkedErrors(
        javac().withOptions("-Werror"),
        """
        class Main {
          @Suspend static void wrong() { %s } // error: javac
          Object[] tasks = {MainTasks.wrong(), CallerTasks.right()};
        }
        class Caller { @Suspend static void right() { Main.wrong(); } }
        """
            .formatted(body));
  }

  @Test
  void anUnknownTypeElsewhereIsJavacsAloneToo() {
    assertMarkedErrors(
        """
        class Main {
          Missing field; // error: javac
          @Suspend void usesField() { var copy = field; yieldNow(); copy.go(); }
          @Suspend Absent inSignature() { return null; } // error: javac
          Object task = MainTasks.usesField(this);
        }
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"void m(EnumSet<String> a)", "List<EnumSet<String>> m()", "void m(void a)"})
  void anErrorInASignatureIsNotRepeatedInGeneratedCode(String header) {
    assertMarkedErrors(
        "class Main { @Suspend %s { throw null; } } // error: javac".formatted(header));
  }

  @Test
  void noTwoGeneratedFilesDifferOnlyInCase() {
    var compilation =
        javac()
            .compile(
                main(
                    """
                    class Main {
                      @Suspend void url() { launch(() -> delay(1)); }
                      @Suspend void URL() { launch(() -> delay(2)); }
                    }
                    """));
    assertThat(
            compilation.generatedFiles().stream()
                .map(file -> file.getName().toLowerCase(Locale.ROOT))
                .toList())
        .containsNoDuplicates();
  }

  @Test
  void anErrorThatKeepsProcessorsFromRunningIsJavacsAlone() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend void twice() { delay(1); }
          @Suspend void twice() { delay(2); } // error: javac
        }
        """);
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void aCompactSourceFileIsRefused() {
    String code = "@dev.costep.Suspend void nap() {} void main() {}";
    var compilation = javac().compile(JavaFileObjects.forSourceString("Nap", code));
    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining("Put `class Nap { ... }` around");
  }

  @Test
  void anErrorStaysInSightBesideOtherProcessors() {
    assertMarkedErrors(
        javac(new Writes(1, "class Late {}")).withOptions("-Werror"),
        "class Main { @Suspend void wrong() { dellay(1); } } // error: javac");
  }

  @Test
  void aBodyThatOnlyJavacCanTypeFailsTheBuild() {
    var compilation =
        assertMarkedErrors(
            javac().withOptions("--add-exports", "java.base/jdk.internal.misc=ALL-UNNAMED"),
            """
            class Main {
              @Suspend boolean peek() { // error: cannot-generate
                return jdk.internal.misc.VM.isBooted();
              }
            }
            """);
    assertThat(compilation).hadErrorContaining("move that use to an ordinary method");
  }

  @Test
  void findsJavacBehindAWrappedEnvironment() throws Exception {
    String code =
        """
        public class Main {
          @Suspend static int get() { yieldNow(); return 3; }
          public static Object result() { return runBlocking(MainTasks.get()); }
        }
        """;
    assertThat(resultOf(Compiler.javac().withProcessors(new Wrapping()).compile(main(code))))
        .isEqualTo(3);
  }

  @Test
  void saysSoWhereTheProcessorDidNotRun() {
    assertMarkedErrors(
        Compiler.javac().withOptions("-proc:none"),
        """
        class Main {
          @Suspend void one() { delay(1); } // error: processor-not-enabled
          @Suspend void two() { delay(1); }
          void plain() { delay(1); } // error: call-from-ordinary-code
        }
        """);
  }

  private abstract static class OtherProcessor extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }
  }

  /** Writes {@code app.Late} in one round. */
  @SupportedAnnotationTypes("*")
  private static final class Writes extends OtherProcessor {
    private final String code;
    private int roundsLeft;

    Writes(int round, String code) {
      this.roundsLeft = round;
      this.code = code;
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (--roundsLeft == 0) {
        try (Writer file = processingEnv.getFiler().createSourceFile("app.Late").openWriter()) {
          file.write("package app; " + code);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  /** Hands Costep a proxy for its environment, as IntelliJ does. */
  @SupportedAnnotationTypes("*")
  private static final class Wrapping extends OtherProcessor {
    private final CostepProcessor costep = new CostepProcessor();

    @Override
    public synchronized void init(ProcessingEnvironment real) {
      super.init(real);
      InvocationHandler forward = (proxy, method, arguments) -> method.invoke(real, arguments);
      Class<?>[] types = {ProcessingEnvironment.class};
      costep.init(
          (ProcessingEnvironment)
              Proxy.newProxyInstance(getClass().getClassLoader(), types, forward));
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      costep.process(annotations, round);
      return false;
    }
  }
}
