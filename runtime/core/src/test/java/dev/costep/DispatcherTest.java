package dev.costep;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static dev.costep.Coroutines.runBlocking;
import static dev.costep.TestTasks.after;
import static dev.costep.TestTasks.cleaningUp;
import static dev.costep.TestTasks.doing;
import static dev.costep.TestTasks.forever;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every dispatcher on real time. */
final class DispatcherTest {
  enum Kind {
    POOL_OF_ONE,
    POOL,
    CPU,
    IO,
    LIMITED,
    EXECUTOR,
    LOOPER,
    HOSTED_LOOPER
  }

  private final Deque<AutoCloseable> opened = new ArrayDeque<>();

  private Dispatcher open(Kind kind) {
    Dispatcher dispatcher =
        switch (kind) {
          case POOL_OF_ONE -> new FixedDispatcher(1);
          case POOL -> new FixedDispatcher(4);
          case CPU -> Dispatchers.cpu();
          case IO -> Dispatchers.io();
          case LIMITED -> Dispatchers.cpu().limitedTo(1);
          case EXECUTOR -> {
            ExecutorService executor = Executors.newSingleThreadExecutor();
            opened.push(executor::shutdown);
            yield Dispatcher.from(executor);
          }
          case LOOPER -> {
            var looper = new EventLooper();
            looper.launch(forever());
            new Thread(looper).start();
            // Or a test that closes it at once could become its driver first.
            looper.launch(ContinuationTask.of(Continuation::complete)).toFuture().join();
            yield looper;
          }
          case HOSTED_LOOPER -> {
            var looper = new EventLooper(open(Kind.POOL));
            looper.launch();
            yield looper;
          }
        };
    if (dispatcher instanceof AutoCloseable closeable) {
      opened.push(closeable);
    }
    return dispatcher;
  }

  @AfterEach
  void closeAll() throws Exception {
    for (AutoCloseable resource : opened) {
      resource.close();
    }
  }

  private static Throwable causeOf(Job job) {
    var cause = new CompletableFuture<Throwable>();
    job.invokeOnCompletion(cause::complete);
    return cause.join();
  }

  @ParameterizedTest
  @EnumSource
  void tasksThatAlwaysYieldStarveNeitherTimersNorOtherThreads(Kind kind) {
    Scope scope = Scope.create(open(kind));
    for (int i = 0; i < 8; i++) {
      scope.launch(ContinuationTask.of(k -> k.resume(0)));
    }
    assertThat(causeOf(scope.launch(after(2, k -> k.complete())))).isNull();
    assertThat(causeOf(scope.launch(doing(() -> LockSupport.parkNanos(100_000))))).isNull();
    scope.cancel();
    assertThat(causeOf(scope.job())).isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @EnumSource
  void anErrorFailsItsJobAndSparesTheThread(Kind kind) {
    Dispatcher dispatcher = open(kind);
    for (int i = 0; i < 10; i++) {
      var error = new OutOfMemoryError("pretend");
      var future =
          dispatcher
              .async(
                  doing(() -> {
                    throw error;
                  }))
              .toFuture();
      assertThat(assertThrows(CompletionException.class, future::join))
          .hasCauseThat()
          .isSameInstanceAs(error);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLateTransitionSeesAllThatItsStepWrote(Kind kind) {
    int[] rounds = {0};
    var relay =
        ContinuationTask.<Integer>of(k -> {
          int step = k.step();
          if (step != rounds[0] || step == 1_000) {
            k.complete(step);
            return;
          }
          Dispatchers.cpu().launch(doing(() -> k.resume(step + 1)));
          rounds[0]++;
        });
    assertThat(open(kind).async(relay).toFuture().join()).isEqualTo(1_000);
  }

  @ParameterizedTest
  @EnumSource
  void aSerialTaskKeepsToOneThread(Kind kind) {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Consumer<Controller> block =
        c -> {
          threads.add(Thread.currentThread());
          Dispatchers.cpu()
              .launch(
                  after(
                      1,
                      k -> {
                        c.resume();
                        k.complete();
                      }));
        };
    open(kind).async(SerialTask.of(block, block, block, block, block)).toFuture().join();
    assertThat(threads).hasSize(1);
  }

  /** A thread that polled would keep coming back from its park, and one that spun never go in. */
  @ParameterizedTest
  @EnumSource(names = {"POOL", "LOOPER", "HOSTED_LOOPER"})
  void anIdleThreadParks(Kind kind) throws InterruptedException {
    Dispatcher dispatcher = open(kind);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    dispatcher.launch(CoroutinesTasks.delay(ofDays(1)));
    for (int i = 0; i < 20; i++) {
      causeOf(
          dispatcher.launch(
              after(
                  1,
                  k -> {
                    threads.add(Thread.currentThread());
                    k.complete();
                  })));
    }
    ThreadMXBean bean = ManagementFactory.getThreadMXBean();
    Supplier<List<Long>> cpuTimes =
        () -> threads.stream().map(thread -> bean.getThreadCpuTime(idOf(thread))).toList();
    List<Long> before;
    int looks = 0;
    do {
      assertWithMessage("looks that found a thread using the CPU").that(looks++).isLessThan(50);
      before = cpuTimes.get();
      Thread.sleep(150);
    } while (!cpuTimes.get().equals(before));
    for (Thread thread : threads) {
      assertThat(thread.getState()).isAnyOf(Thread.State.WAITING, Thread.State.TIMED_WAITING);
    }
  }

  @SuppressWarnings("deprecation") // Its successor came after Java 17.
  private static long idOf(Thread thread) {
    return thread.getId();
  }

  @ParameterizedTest
  @EnumSource(names = {"POOL", "IO"})
  void noReadyTaskWaitsWhileAThreadIsIdle(Kind kind) {
    Dispatcher dispatcher = open(kind);
    for (int round = 0; round < 200; round++) {
      var together = new CountDownLatch(4);
      Runnable meet =
          () -> {
            together.countDown();
            awaitUninterruptibly(together);
          };
      Job parent =
          dispatcher.launch(
              ContinuationTask.of(k -> {
                for (int i = 0; i < 3; i++) {
                  k.scope().launch(doing(meet));
                }
                meet.run();
                k.complete();
              }));
      assertThat(causeOf(parent)).isNull();
    }
  }

  @Test
  void aLimitedViewKeepsItsLimit() {
    Dispatcher limited = open(Kind.POOL).limitedTo(1);
    int[] unguarded = {0};
    List<Job> jobs =
        IntStream.range(0, 20)
            .mapToObj(i ->
                limited.launch(
                    ContinuationTask.of(k -> {
                      unguarded[0]++;
                      if (k.step() < 999) {
                        k.resume(k.step() + 1);
                      } else {
                        k.complete();
                      }
                    })))
            .toList();
    jobs.forEach(DispatcherTest::causeOf);
    assertThat(unguarded[0]).isEqualTo(20_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -1})
  void aThreadCountMustBePositive(int threads) {
    assertThat(assertThrows(IllegalArgumentException.class, () -> new FixedDispatcher(threads)))
        .hasMessageThat()
        .contains("given " + threads);
    assertThrows(IllegalArgumentException.class, () -> Dispatchers.cpu().limitedTo(threads));
  }

  @ParameterizedTest
  @EnumSource(names = {"POOL", "LOOPER", "HOSTED_LOOPER"})
  void closeCancelsEveryJobAndThenRejects(Kind kind) throws Exception {
    Dispatcher dispatcher = open(kind);
    var closed = new AtomicInteger();
    Scope elsewhere = Scope.create(Dispatchers.cpu());
    Supplier<ContinuationTask<Void>> task = () -> cleaningUp(k -> {}, closed::incrementAndGet);
    List<Job> jobs =
        List.of(
            dispatcher.launch(task.get()),
            dispatcher.launchLazy(task.get()),
            elsewhere.launch(dispatcher, task.get()),
            elsewhere.launch(dispatcher.limitedTo(1), task.get()));
    ((AutoCloseable) dispatcher).close();
    assertThat(closed.get()).isEqualTo(4);
    assertThat(jobs.stream().allMatch(Job::isCompleted)).isTrue();
    assertThat(elsewhere.job().isActive()).isTrue();
    var late = dispatcher.async(task.get()).toFuture();
    assertThat(assertThrows(CompletionException.class, late::join))
        .hasCauseThat()
        .isInstanceOf(RejectedExecutionException.class);
    assertThat(closed.get()).isEqualTo(5);
  }

  @Test
  void closeEndsAPoolsThreads() {
    Thread thread;
    try (var pool = new FixedDispatcher(2)) {
      thread =
          pool.async(ContinuationTask.<Thread>of(k -> k.complete(Thread.currentThread())))
              .toFuture()
              .join();
    }
    assertThat(thread.isAlive()).isFalse();
  }

  @Test
  void aPoolCanBeClosedByItsOwnJobOnAnotherDispatcher() {
    var pool = (FixedDispatcher) open(Kind.POOL);
    Job job =
        pool.launch(
            ContinuationTask.of(k -> k.scope().launch(Dispatchers.io(), doing(pool::close))));
    assertThat(causeOf(job)).isInstanceOf(CancellationException.class);
  }

  @Test
  void aPoolCanBeClosedByAHandlerOnAnotherThread() {
    var pool = (FixedDispatcher) open(Kind.POOL);
    Job other = pool.launch(forever());
    Job job = pool.launchLazy(forever());
    job.invokeOnCompletion(cause -> pool.close());
    job.cancel();
    assertThat(other.isCancelled()).isTrue();
  }

  @Test
  void joinOnThePoolsOwnThreadIsRefused() {
    var pool = (FixedDispatcher) open(Kind.POOL);
    assertThat(
            causeOf(
                pool.launch(doing(() -> assertThrows(IllegalStateException.class, pool::join)))))
        .isNull();
  }

  @Test
  void anExecutorThatBreaksAfterATimerFailsTheJobAndSparesOtherTimers() {
    var broken = new OutOfMemoryError("no more threads");
    var calls = new AtomicInteger();
    Executor once =
        task -> {
          if (calls.incrementAndGet() > 1) {
            throw broken;
          }
          task.run();
        };
    var future =
        Dispatcher.from(once).async(ContinuationTask.of(k -> k.delay(ofMillis(1), 0))).toFuture();
    assertThat(assertThrows(CompletionException.class, future::join).getCause())
        .hasCauseThat()
        .isSameInstanceAs(broken);
    assertThat(causeOf(Dispatchers.cpu().launch(CoroutinesTasks.delay(1)))).isNull();
  }

  @Test
  void aDirectExecutorDoesNotOverflowTheStack() {
    Job job =
        Dispatcher.from(Runnable::run)
            .launch(
                ContinuationTask.of(k -> {
                  if (k.step() < 200_000) {
                    k.resume(k.step() + 1);
                  } else {
                    k.complete();
                  }
                }));
    assertThat(job.isCompleted() && !job.isCancelled()).isTrue();
  }

  @Test
  void aBlockingCallDoesNotInheritAnInterrupt() {
    for (int i = 0; i < 50; i++) {
      boolean interrupted =
          runBlocking(
              CoroutinesTasks.blocking(() -> {
                boolean before = Thread.currentThread().isInterrupted();
                Thread.currentThread().interrupt();
                return before;
              }));
      assertThat(interrupted).isFalse();
    }
  }
}
