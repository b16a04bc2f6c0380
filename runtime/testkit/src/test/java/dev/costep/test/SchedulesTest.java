package dev.costep.test;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.joinAll;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.CompletableJob;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.sync.Mutex;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulesTest {
  private static final List<String> trace = new CopyOnWriteArrayList<>();

  /** Each passes first in, first out. */
  static class Races {
    private int count;
    private boolean flag;

    @BeforeEach
    void clearTrace() {
      trace.clear();
    }

    @Suspend
    private void pause(String who, int turns) {
      for (int turn = 0; turn < turns; turn++) {
        trace.add(who + turn);
        yieldNow();
      }
    }

    @CoroutineTest(schedules = 500)
    @Suspend
    void lostUpdate() {
      joinAll(launch(() -> increment("a", 0)), launch(() -> increment("b", 2)));
      assertThat(count).isEqualTo(2);
    }

    @Suspend
    private void increment(String who, int lateBy) {
      pause(who, lateBy);
      int seen = count;
      pause(who, 1);
      count = seen + 1;
    }

    @CoroutineTest(schedules = 500)
    @Suspend
    void useLongBeforeInitialisation() {
      launch(() -> {
        flag = true;
      });
      pause("user", 30);
      assertThat(flag).isTrue();
    }

    @CoroutineTest(schedules = 500, graceMillis = 0)
    @Suspend
    void lockOrder() {
      Mutex left = new Mutex();
      Mutex right = new Mutex();
      launch(() -> lockBoth("a", 0, left, right));
      launch(() -> lockBoth("b", 3, right, left));
    }

    @Suspend
    private void lockBoth(String who, int lateBy, Mutex first, Mutex second) {
      pause(who, lateBy);
      first.lock();
      pause(who, 1);
      second.lock();
      second.unlock();
      first.unlock();
    }

    @CoroutineTest(schedules = 500, graceMillis = 0)
    @Suspend
    void missedSignal() {
      List<CompletableJob> waiters = new ArrayList<>();
      launch(() -> {
        if (!flag) {
          pause("waiter", 1);
          CompletableJob signal = Job.create();
          waiters.add(signal);
          signal.join();
        }
      });
      pause("notifier", 4);
      flag = true;
      waiters.forEach(CompletableJob::complete);
    }

    @CoroutineTest(schedules = 500)
    @Suspend
    void cancelledBeforeItsFinallyIsInPlace() {
      count++;
      Job worker =
          launch(() -> {
            try {
              awaitCancellation();
            } finally {
              count--;
            }
          });
      pause("owner", 2);
      worker.cancelAndJoin();
      assertThat(count).isEqualTo(0);
    }

    @CoroutineTest(schedules = 50)
    @Suspend
    void spinsUntilAnotherTaskHasRun() {
      launch(() -> {
        delay(0);
        flag = true;
      });
      while (!flag) {
        yieldNow();
      }
    }

    @CoroutineTest
    @Suspend
    void reliesOnTheOrder() {
      useLongBeforeInitialisation();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lostUpdate",
        "useLongBeforeInitialisation",
        "lockOrder",
        "missedSignal",
        "cancelledBeforeItsFinallyIsInPlace"
      })
  void aPlantedRaceIsFoundAndReplayed(String race) {
    Runs search = Runs.of(Races.class, race);
    String message = search.onlyFailure().getMessage();
    List<String> failingTrace = List.copyOf(trace);
    Matcher seed = Pattern.compile("-Dcostep.test.seed=(\\d+)").matcher(message);
    assertWithMessage(message).that(seed.find()).isTrue();
    // The unseeded run and every earlier seed passed, and none ran after the failure.
    assertThat(search.passed()).isEqualTo(Long.parseLong(seed.group(1)));

    Runs replay = Runs.of(Races.class, race, Map.of("costep.test.seed", seed.group(1)));
    assertThat(replay.passed()).isEqualTo(0);
    assertThat(replay.onlyFailure()).hasMessageThat().isEqualTo(message);
    assertThat(List.copyOf(trace)).isEqualTo(failingTrace);
  }

  @Test
  void noScheduleStarvesATask() {
    Runs.of(Races.class, "spinsUntilAnotherTaskHasRun").assertAllPassed(51);
  }

  @Test
  void aSeedLeavesTestsWithoutSchedulesAlone() {
    long failingSeed = Runs.of(Races.class, "useLongBeforeInitialisation").passed();
    Runs.of(Races.class, "reliesOnTheOrder", Map.of("costep.test.seed", "" + failingSeed))
        .assertAllPassed(1);
  }
}
