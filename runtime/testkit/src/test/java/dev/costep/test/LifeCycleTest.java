package dev.costep.test;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.now;
import static dev.costep.Coroutines.withContext;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.Dispatcher;
import dev.costep.Dispatchers;
import dev.costep.Scope;
import dev.costep.Suspend;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LifeCycleTest {
  private static final List<String> log = new CopyOnWriteArrayList<>();
  private static final ThreadLocal<String> user = new ThreadLocal<>();

  @BeforeEach
  void clearLog() {
    log.clear();
  }

  abstract static class Base {
    int field;

    @BeforeEach
    @Suspend
    void setUp(Scope background) {
      delay(Duration.ofHours(1));
      field++;
      background.launch(() -> {
        try {
          awaitCancellation();
        } finally {
          log.add("background stopped");
        }
      });
    }

    @CoroutineTest
    @Suspend
    void inherited() {
      delay(Duration.ofDays(1));
      log.add("test " + field + " " + now());
    }

    @AfterEach
    @Suspend
    void tearDown() {
      delay(Duration.ofHours(1));
      log.add("after " + now());
    }
  }

  static class Derived extends Base {}

  @Test
  void anInheritedTestSharesOneClockWithItsSetUpAndTearDown() {
    Runs.of(Derived.class).assertAllPassed(1);
    assertThat(log).containsExactly("test 1 PT25H", "after PT26H", "background stopped").inOrder();
  }

  interface Contract {
    @CoroutineTest
    @Suspend
    default void fromAnInterface() {
      yieldNow();
      log.add("default");
    }
  }

  static class Outer implements Contract {
    private int depth;

    @BeforeEach
    void plainSetUp() {
      user.set("ann");
      depth = 1;
    }

    @Nested
    class Inner {
      @BeforeEach
      @Suspend
      void deeper() {
        yieldNow();
        depth++;
      }

      @CoroutineTest
      @Suspend
      void seesBoth(TestInfo info, @TempDir Path directory) {
        yieldNow();
        log.add(
            info.getTestMethod().orElseThrow().getName()
                + " "
                + depth
                + " "
                + user.get()
                + " "
                + Files.isDirectory(directory));
      }
    }
  }

  @Test
  void nestedAndDefaultTestsGetParametersAndThreadLocals() {
    Runs.of(Outer.class).assertAllPassed(2);
    assertThat(log).containsExactly("default", "seesBoth 2 ann true");
  }

  static class Templates {
    private final Dispatcher injected;
    private int runs;

    Templates(Dispatcher injected) {
      this.injected = injected;
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5})
    @CoroutineTest
    @Suspend
    void parameterised(int days) {
      withContext(injected, () -> delay(Duration.ofDays(days)));
      log.add(String.valueOf(now().toDays()));
    }

    @CoroutineTest(schedules = 2)
    @ParameterizedTest
    @ValueSource(strings = {"a", "b"})
    @Suspend
    void scheduled(String name) {
      yieldNow();
      log.add(name + ++runs);
    }

    static List<Dispatcher> dispatchers() {
      return List.of(Dispatchers.cpu(), Dispatchers.io());
    }

    @ParameterizedTest
    @MethodSource("dispatchers")
    @CoroutineTest
    @Suspend
    void givenDispatchers(Dispatcher dispatcher) {
      Thread home = Thread.currentThread();
      assertThat(withContext(dispatcher, () -> Thread.currentThread())).isNotSameInstanceAs(home);
    }

    @RepeatedTest(3)
    @CoroutineTest
    @Suspend
    void repeated() {
      yieldNow();
    }

    @Test
    @CoroutineTest
    @Suspend
    void markedTwice() {
      yieldNow();
    }

    @CoroutineTest
    @Suspend
    void aborted() {
      yieldNow();
      Assumptions.abort();
    }

    @CoroutineTest(timeoutMillis = 0)
    @Suspend
    void unwatched() {
      yieldNow();
      log.add(Thread.currentThread().getName());
    }
  }

  @Test
  void aParameterisedTestRunsOncePerArgument() {
    Runs.of(Templates.class, "parameterised").assertAllPassed(2);
    assertThat(log).containsExactly("3", "5");
    Runs.of(Templates.class, "givenDispatchers").assertAllPassed(2);
  }

  @Test
  void eachArgumentRunsUnderEachScheduleOnANewInstance() {
    Runs.of(Templates.class, "scheduled").assertAllPassed(6);
    assertThat(log).containsExactly("a1", "b1", "a1", "b1", "a1", "b1");
  }

  @Test
  void otherAnnotationsDecideHowOftenATestRuns() {
    Runs.of(Templates.class, "repeated").assertAllPassed(3);
    Runs.of(Templates.class, "markedTwice").assertAllPassed(1);
  }

  @Test
  void anAssumptionAborts() {
    assertThat(Runs.of(Templates.class, "aborted").results().testEvents().aborted().count())
        .isEqualTo(1);
  }

  @Test
  void withNoTimeLimitATestStaysOnTheCallersThread() {
    Runs.of(Templates.class, "unwatched").assertAllPassed(1);
    assertThat(log).containsExactly(Thread.currentThread().getName());
  }

  @ExtendWith(CoroutineExtension.class)
  static class WholeClass {
    @BeforeAll
    @Suspend
    static void first() {
      delay(1000);
      log.add("first");
    }

    @Test
    @Suspend
    void test() {
      log.add("test " + now());
    }

    @AfterAll
    @Suspend
    static void last() {
      log.add("last " + now());
    }
  }

  @Test
  void onAClassTheExtensionRunsEverySuspendingMethod() {
    Runs.of(WholeClass.class).assertAllPassed(1);
    assertThat(log).containsExactly("first", "test PT0S", "last PT1S").inOrder();
  }
}
