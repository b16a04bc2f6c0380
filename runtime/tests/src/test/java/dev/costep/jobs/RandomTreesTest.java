package dev.costep.jobs;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.costep.Coroutines.forEachConcurrent;
import static dev.costep.Coroutines.withContext;

import dev.costep.Dispatcher;
import dev.costep.EventLooper;
import dev.costep.FixedDispatcher;
import dev.costep.Suspend;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No job outlives its parent, no failure is lost or doubled, nothing hangs, no thread leaks. */
final class RandomTreesTest {
  private static final long FIRST_SEED = Long.getLong("costep.seed", 0);
  private static final int AT_ONCE = 32;

  enum Home {
    LOOPER,
    POOL
  }

  @ParameterizedTest
  @EnumSource
  void aFewThousandTrees(Home home) throws InterruptedException {
    check(home, 5_000);
  }

  @ParameterizedTest
  @EnumSource
  @Tag("soak")
  @Timeout(1_800)
  void aMillionTrees(Home home) throws InterruptedException {
    check(home, 1_000_000);
  }

  private static void check(Home home, int trees) throws InterruptedException {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    ExecutorService outsider = Executors.newSingleThreadExecutor();
    try (var looper = new EventLooper();
        var pool = new FixedDispatcher(4);
        var other = new FixedDispatcher(1)) {
      looper.runBlocking(
          RandomTreesTestTasks.checkAll(home == Home.POOL ? pool : looper, trees, outsider, other));
    } finally {
      outsider.shutdown();
    }
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("costep-") && !before.contains(thread)) {
        // A shared thread ends by itself, once it has been idle for a second.
        thread.join(10_000);
        assertWithMessage("%s is alive", thread).that(thread.isAlive()).isFalse();
      }
    }
  }

  @Suspend
  static void checkAll(Dispatcher home, int trees, Executor outsider, Dispatcher other) {
    List<Integer> numbers = IntStream.range(0, trees).boxed().toList();
    withContext(
        home,
        () ->
            forEachConcurrent(
                numbers,
                AT_ONCE,
                number -> RandomTree.check(FIRST_SEED + number, outsider, other)));
  }
}
