package dev.costep.builds;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class NotEnabledTest extends BuildTest {
  @Test
  void withTheRuntimeAloneTheErrorGivesTheLinesToAdd() throws Exception {
    project.source("src", "app.Main", MAIN);
    String output = project.javac("src", "out", "-cp", Jars.RUNTIME).failed();
    String version = System.getProperty("costep.version");
    assertThat(output.lines().findFirst().orElseThrow()).contains("[costep:processor-not-enabled]");
    assertThat(output).contains("<annotationProcessorPaths>");
    assertThat(output).contains("annotationProcessor(\"dev.costep:costep-processor:" + version);
    assertThat(output).contains("-processorpath costep-processor-" + version + ".jar");
  }

  @Test
  void theErrorComesEvenIfAnImportIsMissingFirst() throws Exception {
    project.source("src", "app.Main", MAIN);
    project.source("src", "other.User", "import app.MainTasks; class User {}");
    assertThat(project.javac("src", "out", "-cp", Jars.RUNTIME).failed())
        .contains("[costep:processor-not-enabled]");
  }

  @Test
  void withProcessingOffThereIsOneError() throws Exception {
    project.source("src", "app.Main", "class Main { @Suspend void nap() { delay(1); } }");
    assertThat(
            project
                .javac("src", "out", "-proc:none", "-cp", Jars.path(Jars.RUNTIME, Jars.PROCESSOR))
                .failed())
        .containsMatch("(?s)processor-not-enabled.*Remove -proc:none.*\\s1 error");
  }

  @Test
  void codeThatNeedsNoProcessorCompilesWithout() throws Exception {
    project.source(
        "src",
        "app.Main",
        """
        class Main {
          public static void main(String[] args) {
            System.out.println(runBlocking(ContinuationTask.<String>of(k -> k.complete("plain"))));
          }
        }
        """);
    assertThat(project.javac("src", "out", "-Xlint:all", "-cp", Jars.RUNTIME).passed()).isEmpty();
    // The check must not make the runtime need the compiler.
    String classPath = Jars.path("out", Jars.RUNTIME);
    assertThat(project.java("--limit-modules", "java.base", "-cp", classPath, "app.Main").passed())
        .isEqualTo("plain");
  }
}
