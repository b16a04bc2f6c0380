package dev.costep.test;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.launchLazy;
import static dev.costep.Coroutines.withTimeout;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.CompletableJob;
import dev.costep.Context;
import dev.costep.FixedDispatcher;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Suspend;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class JobDumpTest {
  @Suspend
  private static void sleep() {
    delay(Duration.ofDays(1));
  }

  @Suspend
  private static void nap() {
    sleep();
    yieldNow();
  }

  @CoroutineTest
  @Suspend
  void showsNamesStatesAndLinesAndFoldsSiblings() {
    Job shop =
        launch(
            Context.named("shop"),
            () -> {
              for (int i = 0; i < 10_000; i++) {
                launch(Context.named("clerk"), () -> nap());
              }
              launchLazy(() -> sleep());
              awaitCancellation();
            });
    delay(1);
    List<String> lines = shop.dump().lines().toList();
    shop.cancel();
    assertThat(lines.size()).isLessThan(10);
    assertThat(lines.get(0))
        .matches("coroutine \"shop\" \\(active\\) at .*\\(JobDumpTest.java:\\d+\\)");
    assertThat(lines).contains("  coroutine \"shop\" (new)");
    assertThat(String.join("\n", lines))
        .containsMatch(
            "  10000 x coroutine \"clerk\" \\(active\\) at dev.costep.test.JobDumpTest.sleep\\(JobDumpTest.java:\\d+\\)\n +from dev.costep.test.JobDumpTest.nap\\(");
    assertThat(shop.dump()).startsWith("coroutine \"shop\" (cancelling)");
  }

  @Test
  void aDeepChainTakesLinearSpace() {
    CompletableJob root = Job.create();
    Job last = root;
    for (int i = 0; i < 50_000; i++) {
      last = Job.create(last);
    }
    String dump = root.dump();
    assertThat(dump.lines().count()).isEqualTo(50_001);
    assertThat(dump.length()).isLessThan(100 * 50_000);
  }

  @Suspend
  static void churn() {
    while (true) {
      coroutineScope(() -> {
        launch(() -> yieldNow());
        withTimeout(Duration.ofDays(1), () -> yieldNow());
      });
    }
  }

  @Test
  void isSafeWhileOtherThreadsChangeTheTree() {
    try (FixedDispatcher pool = new FixedDispatcher(2)) {
      Scope scope = Scope.create(pool);
      for (int i = 0; i < 8; i++) {
        scope.launch(JobDumpTestTasks.churn());
      }
      for (int i = 0; i < 1000; i++) {
        assertThat(scope.job().dump()).startsWith("job (active)\n  ");
      }
      assertThat(scope.job().children()).hasSize(8);
    }
  }
}
