package dev.costep.samples.tour;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.costep.Suspend;
import dev.costep.test.CoroutineTest;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

class TourTest {
  private final PrintStream console = System.out;

  @AfterEach
  void restoreConsole() {
    System.setOut(console);
  }

  @CoroutineTest
  @Suspend
  void printsEveryScene() {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    Tour.all();
    List<String> lines = printed.toString(UTF_8).lines().map(String::strip).toList();
    assertThat(lines)
        .containsAtLeast(
            "3",
            "2",
            "1",
            "liftoff",
            "tea and toast took 300 ms together",
            "one child timed out, so its sibling is cancelled and cleans up",
            "unpacked box 1",
            "sent box 3",
            "unpacked box 3",
            "typing paused at \"cost\"",
            "typing paused at \"step\"")
        .inOrder();
    assertThat(lines).doesNotContain("typing paused at \"cos\"");
  }
}
