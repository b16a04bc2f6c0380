package dev.costep.builds;

import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("installed")
class ReproducibleTest {
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "processor", "costep-processor",
          "runtime/core", "costep-runtime",
          "runtime/flow", "costep-flow",
          "runtime/testkit", "costep-test");

  @Test
  void twoFreshClonesGiveTheSameJarsWithSourcesAndJavadoc(@TempDir Path folder) throws Exception {
    Path first = buildClone(folder, "first");
    Path second = buildClone(folder, "second");
    List<String> jars = new ArrayList<>();
    LIBRARIES.forEach((module, artifact) -> {
      for (String kind : List.of("", "-sources", "-javadoc")) {
        jars.add("%s/target/%s-%s%s.jar".formatted(module, artifact, ToolBuildTest.VERSION, kind));
      }
    });
    for (String jar : jars) {
      assertWithMessage("first difference in %s", jar)
          .that(Files.mismatch(first.resolve(jar), second.resolve(jar)))
          .isEqualTo(-1);
    }
  }

  private static Path buildClone(Path folder, String name) throws Exception {
    new Project(folder)
        .run(List.of("git", "clone", System.getProperty("costep.root"), name))
        .passed();
    String modules = String.join(",", LIBRARIES.keySet());
    Project clone = new Project(folder.resolve(name));
    clone
        .run(List.of(MavenTest.MAVEN, "-B", "-q", "-DskipTests", "-pl", modules, "-am", "verify"))
        .passed();
    return clone.root();
  }
}
