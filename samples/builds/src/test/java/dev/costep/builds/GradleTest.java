package dev.costep.builds;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;

/** Runs the {@code gradle} on the path, or the one that {@code -Dgradle} names. */
class GradleTest extends ToolBuildTest {
  @Override
  void writeBuildFile(boolean withProcessor) throws Exception {
    project.write("settings.gradle", "");
    project.write(
        "build.gradle",
        """
        plugins { id("java") }
        repositories { mavenLocal() }
        dependencies {
          implementation("dev.costep:costep-runtime:%1$s")
          %2$sannotationProcessor("dev.costep:costep-processor:%1$s")
        }
        """
            .formatted(VERSION, withProcessor ? "" : "// "));
  }

  @Override
  Project.Run build() throws Exception {
    String gradle = System.getProperty("gradle", "gradle");
    return project.run(List.of(gradle, "--no-daemon", "--offline", "--info", "compileJava"));
  }

  @Override
  String classes() {
    return "build/classes/java/main";
  }

  @Override
  void rebuild() throws Exception {
    Path bystander = project.root().resolve(classes()).resolve("app/Bystander_Steps.class");
    FileTime compiled = Files.getLastModifiedTime(bystander);
    String output = build().passed();
    assertThat(output).contains("Incremental compilation of");
    assertThat(Files.getLastModifiedTime(bystander)).isEqualTo(compiled);
  }
}
