package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.awaitAll;
import static dev.costep.Coroutines.currentScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.race;
import static dev.costep.Coroutines.supervisorScope;
import static dev.costep.Coroutines.tryWithin;
import static dev.costep.Coroutines.withContext;
import static dev.costep.Coroutines.withTimeout;
import static dev.costep.Coroutines.yieldNow;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;

import dev.costep.CompletableDeferred;
import dev.costep.Context;
import dev.costep.CoroutinesTasks;
import dev.costep.Deferred;
import dev.costep.EventLooper;
import dev.costep.FixedDispatcher;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Suspend;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A long-lived job keeps nothing for the waits, timeouts and children that are over. */
final class NoGrowthTest {
  /** Less than one small object for each round of the shorter test. */
  private static final long MOST_GROWTH = 1_000_000;

  enum Activity {
    YIELD,
    DELAY,
    LAUNCH,
    CANCEL_SLEEPER,
    CANCEL_LAZY,
    FINISH_IN_TIME,
    TIME_OUT_ON_JOIN,
    TIME_OUT_ON_AWAIT_ALL,
    RACE,
    READ_FAILURE,
    CHILD_SCOPE,
    HANDLER,
    FUTURE,
    BIND
  }

  private final CompletableDeferred<Object> never = CompletableDeferred.of();
  private final Context bound = Context.of(new ThreadLocal<>(), "value");
  private final RuntimeException failure = new RuntimeException("broken", null, false, false) {};

  @ParameterizedTest
  @EnumSource
  void onALooper(Activity activity) {
    checkOnALooper(activity, 100_000);
  }

  @ParameterizedTest
  @EnumSource(names = {"LAUNCH", "CANCEL_SLEEPER", "FINISH_IN_TIME", "RACE"})
  void onAPool(Activity activity) {
    try (var pool = new FixedDispatcher(2)) {
      assertThat(pool.async(NoGrowthTestTasks.growth(this, activity, 100_000)).toFuture().join())
          .isLessThan(MOST_GROWTH);
    }
  }

  @ParameterizedTest
  @EnumSource
  @Tag("soak")
  @Timeout(600)
  void tenMillionTimes(Activity activity) {
    checkOnALooper(activity, 10_000_000);
  }

  private void checkOnALooper(Activity activity, int rounds) {
    try (var looper = EventLooper.withVirtualTime()) {
      assertThat(looper.runBlocking(NoGrowthTestTasks.growth(this, activity, rounds)))
          .isLessThan(MOST_GROWTH);
    }
  }

  @Suspend
  long growth(Activity activity, int rounds) {
    return supervisorScope(() -> {
      Scope scope = currentScope();
      once(activity, scope);
      long before = Heap.used();
      for (int round = 0; round < rounds; round++) {
        once(activity, scope);
      }
      return Heap.used() - before;
    });
  }

  @Suspend
  private void once(Activity activity, Scope scope) {
    switch (activity) {
      case YIELD -> yieldNow();
      case DELAY -> delay(1);
      case LAUNCH -> scope.launch(() -> {}).join();
      case CANCEL_SLEEPER -> {
        Job sleeper = scope.launch(() -> delay(ofDays(1)));
        yieldNow();
        sleeper.cancelAndJoin();
      }
      case CANCEL_LAZY -> scope.launchLazy(CoroutinesTasks.yieldNow()).cancel();
      case FINISH_IN_TIME -> withTimeout(ofDays(1), () -> yieldNow());
      case TIME_OUT_ON_JOIN -> tryWithin(ofMillis(1), () -> never.join());
      case TIME_OUT_ON_AWAIT_ALL -> tryWithin(ofMillis(1), () -> awaitAll(List.of(never, never)));
      case RACE -> race(() -> never.await(), () -> "first");
      case READ_FAILURE -> {
        Deferred<Object> failed =
            scope.async(() -> {
              throw failure;
            });
        failed.join();
        assertThat(failed.result().isSuccess()).isFalse();
      }
      case CHILD_SCOPE -> scope.child().cancel();
      case HANDLER -> never.invokeOnCompletion(cause -> {}).dispose();
      case FUTURE -> await(scope.async(() -> "value").toFuture());
      case BIND -> withContext(bound, () -> yieldNow());
    }
  }
}
