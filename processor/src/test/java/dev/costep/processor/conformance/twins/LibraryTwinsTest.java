package dev.costep.processor.conformance.twins;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;
import static org.junit.jupiter.api.io.CleanupMode.ON_SUCCESS;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.costep.processor.conformance.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Gives every method of a real library a {@code @Suspend} twin. Each {@code *-sources.jar} in the
 * folder {@code costep.libraries} is a library, and the other jars there are their dependencies.
 */
@Tag("soak")
class LibraryTwinsTest {
  private static final Path LIBRARIES =
      Path.of(System.getProperty("costep.libraries", "target/libraries"));

  @TempDir(cleanup = ON_SUCCESS)
  Path folder;

  static Stream<Arguments> libraries() throws IOException {
    return jars(true).stream()
        .flatMap(jar -> Stream.of(Placement.values()).map(where -> arguments(jar, where)));
  }

  @ParameterizedTest
  @MethodSource("libraries")
  @Timeout(value = 30, unit = MINUTES, threadMode = SEPARATE_THREAD)
  void twinsCompileAndAnswerAsTheOriginals(Path sourcesJar, Placement placement) throws Exception {
    Library library = Library.withTwins(sourcesJar, jars(false), placement);
    assertThat(library.twins()).isNotEmpty();
    Build build = Build.of(folder, library.sources(), jars(false));
    assertWithMessage("Problems in %s", build.folder()).that(build.problems()).isEmpty();
    try (var loader = build.load()) {
      var answers = new Answers(loader);
      for (Twin twin : library.twins()) {
        if (twin.comparable()) {
          answers.compare(twin);
        }
      }
      System.out.printf(
          "%s, %s: %d twins compile; %s%n",
          sourcesJar.getFileName(), placement, library.twins().size(), answers);
      assertThat(answers.differences()).isEmpty();
      assertThat(answers.methods()).isGreaterThan(0);
    }
  }

  private static List<Path> jars(boolean sources) throws IOException {
    try (var files = Files.list(LIBRARIES)) {
      return files
          .filter(file -> file.toString().endsWith(".jar"))
          .filter(file -> file.toString().endsWith("-sources.jar") == sources)
          .sorted()
          .toList();
    }
  }
}
