package dev.costep.processor.conformance;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.costep.processor.conformance.Recording.NO_FAILURES;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.io.Resources;
import dev.costep.processor.conformance.Recording.Waits;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each program under {@code conformance/corners} compiles with no warning, and its {@code run} does
 * the same lowered as in plain Java. Those under {@code corners25} need JDK 25.
 */
class CornersTest {
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> asWritten() throws Exception {
    return compare(programs());
  }

  @TestFactory
  Stream<DynamicTest> withCarriageReturnsAndTabs() throws Exception {
    Map<String, String> programs = programs();
    programs.replaceAll((name, text) -> text.replace("\n", "\r\n").replace("  ", "\t"));
    return compare(programs);
  }

  private Stream<DynamicTest> compare(Map<String, String> programs) throws IOException {
    Build together = build(programs);
    return programs.keySet().stream()
        .map(file ->
            dynamicTest(
                file,
                () -> {
                  // One program that does not compile should not fail the others.
                  boolean clean = together.messages().isEmpty();
                  Build build = clean ? together : build(Map.of(file, programs.get(file)));
                  assertThat(build.messages()).isEmpty();
                  compare(build, file.replace(".java", "").replace('/', '.'));
                }));
  }

  private Build build(Map<String, String> programs) throws IOException {
    return Build.of(folder, programs, List.of());
  }

  /** Each run has its own loader, so that classes are initialised anew. */
  private static void compare(Build build, String name) throws Exception {
    Recording expected;
    try (var loader = build.load()) {
      expected =
          Recording.plain(loader.loadClass(name).getDeclaredMethod("run"), NO_FAILURES, null);
    }
    assertWithMessage("%s", expected.effects()).that(expected.returned()).isTrue();
    assertThat(expected.waitCount()).isGreaterThan(0);
    for (Waits waits : List.of(Waits.RETURN_AT_ONCE, Waits.SUSPEND)) {
      try (var loader = build.load()) {
        var factory = loader.loadClass(name + "Tasks").getDeclaredMethod("run");
        assertThat(Recording.lowered(factory, waits, NO_FAILURES).differenceFrom(expected))
            .isEmpty();
      }
    }
  }

  private static Map<String, String> programs() throws IOException, URISyntaxException {
    Map<String, String> programs = new TreeMap<>();
    Path root = Path.of(Resources.getResource("conformance").toURI());
    boolean has25 = Runtime.version().feature() >= 25;
    for (String name : has25 ? List.of("corners", "corners25") : List.of("corners")) {
      try (var files = Files.list(root.resolve(name))) {
        for (Path file : files.toList()) {
          programs.put(name + "/" + file.getFileName(), Files.readString(file));
        }
      }
    }
    return programs;
  }
}
