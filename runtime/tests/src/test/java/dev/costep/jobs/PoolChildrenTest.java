package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.awaitAll;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.launchBackground;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.Deferred;
import dev.costep.Dispatcher;
import dev.costep.FixedDispatcher;
import dev.costep.Job;
import dev.costep.Suspend;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A pool steals children in batches, and lets completed ones leave their parent in batches. */
class PoolChildrenTest {
  @Test
  void eachOfManyChildrenRunsOnce() {
    AtomicIntegerArray runs = new AtomicIntegerArray(50_000);
    try (FixedDispatcher pool = new FixedDispatcher(4)) {
      assertThat(pool.async(PoolChildrenTestTasks.fanOut(runs)).toFuture().join())
          .isEqualTo(IntStream.range(0, runs.length()).boxed().toList());
    }
    assertThat(IntStream.range(0, runs.length()).filter(i -> runs.get(i) != 1).toArray()).isEmpty();
  }

  @Suspend
  static List<Integer> fanOut(AtomicIntegerArray runs) {
    List<Deferred<Integer>> children = new ArrayList<>();
    for (int i = 0; i < runs.length(); i++) {
      int index = i;
      children.add(async(() -> index + runs.getAndIncrement(index)));
    }
    return awaitAll(children);
  }

  @Test
  void aParentIsCompleteBeforeItsThreadRunsAnythingElse() {
    try (FixedDispatcher pool = new FixedDispatcher(1)) {
      for (Dispatcher dispatcher : List.of(pool, pool.limitedTo(1))) {
        assertThat(dispatcher.async(PoolChildrenTestTasks.watch()).toFuture().join()).isTrue();
      }
    }
  }

  /** Whether no task ever saw a parent that was left waiting for children that had all ended. */
  @Suspend
  static boolean watch() {
    AtomicBoolean prompt = new AtomicBoolean(true);
    List<Job> family = new ArrayList<>();
    Runnable check =
        () -> {
          if (family.size() == 3 && family.get(1).isCompleted() && family.get(2).isCompleted()) {
            prompt.compareAndSet(true, family.get(0).isCompleted());
          }
        };
    Job before = launch(() -> check.run());
    family.add(
        launch(() -> {
          family.add(launch(() -> {}));
          family.add(launch(() -> {}));
        }));
    for (int turn = 0; turn < 10; turn++) {
      yieldNow();
      check.run();
    }
    before.join();
    return prompt.get() && family.get(0).isCompleted();
  }

  @Test
  void aBackgroundChildIsCancelledAsSoonAsItsSiblingsHaveEnded() {
    AtomicBoolean ran = new AtomicBoolean();
    try (FixedDispatcher pool = new FixedDispatcher(1)) {
      pool.launch(PoolChildrenTestTasks.withBackground(ran)).toFuture().join();
    }
    assertThat(ran.get()).isFalse();
  }

  @Test
  void aDumpShowsNoCompletedChild() {
    try (FixedDispatcher pool = new FixedDispatcher(1)) {
      assertThat(pool.async(PoolChildrenTestTasks.dumpAfterASibling()).toFuture().join())
          .doesNotContain("completed");
    }
  }

  @Suspend
  static String dumpAfterASibling() {
    Job parent = currentJob();
    Deferred<String> dump = async(() -> parent.dump());
    launch(() -> {});
    return dump.await();
  }

  /** A lane runs the newest child first. */
  @Suspend
  static void withBackground(AtomicBoolean ran) {
    launch(() -> {
      launchBackground(() -> ran.set(true));
      launch(() -> {});
    });
  }
}
