package dev.costep.samples.search;

import static dev.costep.Coroutines.blocking;

import dev.costep.Suspend;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the running JDK's classes by name. It walks them all each time, which is slow. */
final class JdkClasses implements Index {
  private static final int MOST_HITS = 100;

  @Override
  @Suspend
  public List<String> find(String query) throws IOException {
    return blocking(() -> walk(query.toLowerCase(Locale.ROOT)));
  }

  private static List<String> walk(String query) throws IOException {
    try (Stream<Path> files =
        Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
      return files
          // Cancellation interrupts this thread.
          .takeWhile(file -> !Thread.currentThread().isInterrupted())
          .filter(file -> file.getNameCount() > 2)
          .map(file -> file.subpath(2, file.getNameCount()).toString())
          .filter(name -> name.startsWith("java") && name.endsWith(".class") && !name.contains("$"))
          .map(name -> name.replace(".class", "").replace('/', '.'))
          .filter(name -> name.toLowerCase(Locale.ROOT).contains(query))
          .sorted()
          .limit(MOST_HITS)
          .toList();
    }
  }
}
