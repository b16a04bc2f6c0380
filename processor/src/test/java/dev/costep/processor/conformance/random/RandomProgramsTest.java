package dev.costep.processor.conformance.random;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A lowered method has the result, exception and order of effects of the same plain Java. */
class RandomProgramsTest {
  private static final int BATCH = 250;

  @TempDir Path folder;

  @Test
  @Timeout(value = 5, unit = MINUTES, threadMode = SEPARATE_THREAD)
  void hundredsOfPrograms() throws Exception {
    compare(1, 200);
  }

  @Test
  @Tag("soak")
  @Timeout(value = 120, unit = MINUTES, threadMode = SEPARATE_THREAD)
  void thousandsOfPrograms() throws Exception {
    compare(Long.getLong("costep.seed", 1), Integer.getInteger("costep.programs", 20_000));
  }

  private void compare(long first, int count) throws Exception {
    var comparison = new Comparison(folder);
    long seed = first;
    while (seed < first + count + comparison.invalid()) {
      long end = Math.min(seed + BATCH, first + count + comparison.invalid());
      comparison.check(LongStream.range(seed, end).mapToObj(Program::of).toList());
      assertThat(comparison.invalid()).isAtMost(2 + count / 100);
      seed = end;
      System.out.printf(
          "Seeds below %d: %d agree, and these differ: %s%n",
          end,
          comparison.compared(),
          comparison.faults().stream().map(fault -> fault.program().seed()).toList());
    }
    System.out.printf(
        "%d of %d programs agree; %d waits; %d return normally; %d more were invalid%n",
        comparison.compared(),
        count,
        comparison.waits(),
        comparison.returned(),
        comparison.invalid());
    assertWithMessage("The smallest of %s programs that differ", comparison.faults().size())
        .that(comparison.faults().stream().limit(3).toList())
        .isEmpty();
    assertThat(comparison.compared()).isEqualTo(count);
    // Programs that throw at once, or never wait, would prove little.
    assertThat(comparison.waits()).isAtLeast(count / 10 * 30L);
    assertThat(comparison.returned()).isAtLeast(count / 2);
  }
}
