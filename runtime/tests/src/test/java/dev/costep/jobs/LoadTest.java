package dev.costep.jobs;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each load in a JVM of its own, whose heap limit is part of the test. */
@Tag("soak")
final class LoadTest {
  private static final long SECONDS_IN_ALL = Long.getLong("costep.soak.seconds", 600);

  @ParameterizedTest
  @ValueSource(ints = {2, 16})
  @Timeout(value = 7, unit = TimeUnit.DAYS) // The child has its own limit.
  void mixedLoadIn256Megabytes(int threads) throws Exception {
    long seconds = SECONDS_IN_ALL / 2;
    runJvm(seconds + 120, "-Xmx256m", MixedLoad.class, threads, seconds);
  }

  @ParameterizedTest
  @ValueSource(strings = {"looper", "pool"})
  @Timeout(600)
  void tenMillionSleepersIn2Gigabytes(String home) throws Exception {
    runJvm(500, "-Xmx2g", Sleepers.class, home, 10_000_000);
  }

  private static void runJvm(long limitSeconds, String heap, Class<?> main, Object... arguments)
      throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                heap,
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    Process jvm = new ProcessBuilder(command).redirectErrorStream(true).start();
    try {
      new Thread(() -> jvm.inputReader().lines().forEach(System.out::println)).start();
      assertWithMessage("it ended in time").that(jvm.waitFor(limitSeconds, SECONDS)).isTrue();
      assertWithMessage("its exit status").that(jvm.exitValue()).isEqualTo(0);
    } finally {
      if (jvm.isAlive()) {
        jvm.destroyForcibly();
      }
    }
  }
}
