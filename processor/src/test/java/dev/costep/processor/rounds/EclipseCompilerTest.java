package dev.costep.processor.rounds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.costep.Step;
import dev.costep.processor.CostepProcessor;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EclipseCompilerTest {
  @TempDir Path folder;
  private final StringWriter messages = new StringWriter();

  @Test
  void stepClassesCompileAndRun() throws Exception {
    boolean compiled =
        compile(
            """
            public class Main {
              abstract static class Base<R> {
                static final int END = 7;
                @Step(END) void end(Continuation<R> k, Result<R> last) { k.complete(last.get()); }
                @Step(1) void pass(Continuation<R> k, int n) { k.cancel(new AssertionError()); }
              }
              static class Echo<T extends CharSequence> extends Base<List<T>> {
                final T word;
                Echo(T word) { this.word = word; }
                @Step(0) void start(Continuation<List<T>> k) { k.resume(1, 2); }
                @Step(1) @Override void pass(Continuation<List<T>> k, int n) {
                  k.resume(END, Collections.nCopies(n, word));
                }
              }
              public static Object result() {
                return Coroutines.runBlocking(new Main_EchoTask<>(new Echo<>("ho"))).toString();
              }
            }
            """);
    assertWithMessage("%s", messages).that(compiled).isTrue();
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      assertThat(loader.loadClass("app.Main").getMethod("result").invoke(null))
          .isEqualTo("[ho, ho]");
    }
  }

  @Test
  void aMistakeIsReportedAtItsLine() throws Exception {
    assertThat(
            compile(
                """
                class Main {
                  @Step(0) void a(Continuation<Void> k) { k.complete(); }
                  @Step(0) void b(Continuation<Void> k) { k.complete(); }
                }
                """))
        .isFalse();
    assertThat(messages.toString()).containsMatch("(?s)at line 3.*costep:duplicate-step.*1 error");
  }

  @Test
  void suspendSaysThatItNeedsJavac() throws Exception {
    assertThat(
            compile(
                """
                class Main {
                  @Suspend static void nap() { Coroutines.delay(1); }
                  Object task = MainTasks.nap();
                }
                """))
        .isFalse();
    assertThat(messages.toString()).containsMatch("(?s)at line 2.*@Suspend needs javac.*1 error");
  }

  private boolean compile(String code) throws Exception {
    Path source = Files.createDirectories(folder.resolve("app")).resolve("Main.java");
    Files.writeString(source, "package app; import dev.costep.*; import java.util.*; " + code);
    Path runtime = Path.of(Step.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String[] arguments = {
      "-17",
      "-nowarn",
      "-cp",
      runtime.toString(),
      "-processor",
      CostepProcessor.class.getName(),
      "-d",
      folder.toString(),
      "-s",
      folder.toString(),
      source.toString()
    };
    PrintWriter out = new PrintWriter(messages);
    return BatchCompiler.compile(arguments, out, out, null);
  }
}
