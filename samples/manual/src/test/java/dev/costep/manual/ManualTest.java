package dev.costep.manual;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
  private static final Path ROOT = Path.of("../..");

  @TempDir Path scratch;

  static List<Path> pages() throws IOException {
    try (Stream<Path> top = Files.list(ROOT);
        Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      return Stream.concat(top, docs)
          .filter(file -> file.toString().endsWith(".md"))
          .map(ROOT::relativize)
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyJavaBlockCompiles(Path page) throws IOException {
    assertThat(new Page(page.toString(), Files.readString(ROOT.resolve(page))).errors(scratch))
        .isEmpty();
  }

  @Test
  void anErrorOfTheProcessorNamesItsPageAndLine() throws IOException {
    String markdown =
        """
        # Title
        ```text
        not Java
        ```
        ```java
        class Plain {
          void nap() { delay(Duration.ZERO); }
        }
        ```
        """;
    List<String> errors = new Page("docs/page.md", markdown).errors(scratch);
    assertThat(errors).hasSize(1);
    assertThat(errors.get(0)).startsWith("docs/page.md:7: ");
  }
}
