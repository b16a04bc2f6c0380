package dev.costep.builds;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;

/** The packaged jars, as Maven has put them on this module's class path. */
final class Jars {
  static final String RUNTIME = of("costep-runtime");
  static final String PROCESSOR = of("costep-processor");

  private Jars() {}

  static String of(String artifact) {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> Path.of(entry).getFileName().toString().matches(artifact + "-\\d.*\\.jar"))
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException(artifact + " is not packaged: run mvn verify"));
  }

  static String path(String... entries) {
    return String.join(File.pathSeparator, entries);
  }
}
