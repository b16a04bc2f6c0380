package dev.costep.builds;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What must hold under every build tool, with the jars in the local Maven repository. */
@Tag("installed")
abstract class ToolBuildTest extends BuildTest {
  static final String VERSION = System.getProperty("costep.version");
  static final String SOURCES = "src/main/java";

  private static final String CALLER =
      """
      class Main {
        @Suspend static String run() { var size = Callee.size(); yieldNow(); return Callee.NAME + size + "!"; }
        public static void main(String[] args) { System.out.println(runBlocking(MainTasks.run())); }
      }
      """;
  private static final String CALLEE =
      "class Callee { static final String NAME = \"a\"; static int size() { return 1; } }";

  abstract void writeBuildFile(boolean withProcessor) throws Exception;

  abstract Project.Run build() throws Exception;

  /** The folder that the tool compiles into. */
  abstract String classes();

  /** Builds again after an edit. */
  void rebuild() throws Exception {
    build().passed();
  }

  @Test
  void noStaleCodeRunsAfterAnEdit() throws Exception {
    writeBuildFile(true);
    project.source(SOURCES, "app.Main", CALLER);
    project.source(SOURCES, "app.Callee", CALLEE);
    project.source(
        SOURCES, "app.Bystander", "class Bystander { @Suspend void nap() { delay(1); } }");
    build().passed();
    assertThat(project.runMain(classes())).isEqualTo("a1!");

    project.source(SOURCES, "app.Main", CALLER.replace("!", "?"));
    rebuild();
    assertThat(project.runMain(classes())).isEqualTo("a1?");

    String suspending = "@Suspend static double size() { delay(1); return 2; }";
    project.source(SOURCES, "app.Callee", CALLEE.replaceFirst("static int.*?}", suspending));
    rebuild();
    assertThat(project.runMain(classes())).isEqualTo("a2.0?");

    project.source(
        SOURCES, "app.Callee", CALLEE.replaceFirst("static int.*?}", suspending.replace('2', '3')));
    rebuild();
    assertThat(project.runMain(classes())).isEqualTo("a3.0?");

    project.source(SOURCES, "app.Callee", CALLEE.replace("\"a\"", "\"b\""));
    rebuild();
    assertThat(project.runMain(classes())).isEqualTo("b1?");
  }

  @Test
  void recoversFromAFailedBuild() throws Exception {
    writeBuildFile(true);
    project.source(SOURCES, "app.Main", MAIN.replace("runBlocking(MainTasks.print())", "print()"));
    assertThat(build().failed()).containsMatch("(?s)call-from-ordinary-code.*\\s1 error");

    project.source(SOURCES, "app.Main", MAIN);
    build().passed();
    assertThat(project.runMain(classes())).isEqualTo("42");
  }

  @Test
  void withoutTheProcessorTheErrorGivesTheLinesToAdd() throws Exception {
    writeBuildFile(false);
    project.source(SOURCES, "app.Main", MAIN);
    String output = build().failed();
    assertThat(output).contains("<artifactId>costep-processor</artifactId>");
    assertThat(output).contains("annotationProcessor(\"dev.costep:costep-processor:" + VERSION);
  }
}
