package dev.costep.test;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.costep.ContinuationTask;
import dev.costep.Deferred;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;
import org.opentest4j.TestAbortedException;

/**
 * One run of one test, with its set-up and tear-down. They share a thread of their own, because
 * only a thread that can be left behind protects the build from a loop that never suspends.
 */
final class TestRun {
  /** How long an interrupted test gets for its clean-up. */
  private static final long UNWINDING_MILLIS = 500;

  final Simulation simulation;
  private final Limits limits;
  private final @Nullable Long seed;
  private final ExecutorService executor = Executors.newSingleThreadExecutor(this::newThread);
  private volatile Thread thread = Thread.currentThread();
  private volatile boolean abandoned;

  TestRun(Limits limits, @Nullable Long seed) {
    this.limits = limits;
    this.seed = seed;
    this.simulation = new Simulation(limits, seed);
  }

  /** Whether its coroutines could not be stopped, so that nothing more can run here. */
  boolean isAbandoned() {
    return abandoned;
  }

  /** Runs a method that does not suspend, such as a slow set-up, with no time limit. */
  void call(Executable method) throws Throwable {
    perform(method, Long.MAX_VALUE);
  }

  /** Runs a suspending method and its children to the end. */
  void await(String name, ContinuationTask<?> task) throws Throwable {
    perform(
        () -> {
          Deferred<?> job = simulation.start(name, task);
          try {
            simulation.runUntil(job::isCompleted);
          } catch (Stuck stuck) {
            unwind(job, stuck);
            throw stuck;
          }
          job.result().get();
        },
        limits.timeoutMillis());
  }

  void close() throws Throwable {
    try {
      if (!abandoned) {
        perform(simulation::close, limits.timeoutMillis());
      }
    } finally {
      executor.shutdownNow();
    }
  }

  private void unwind(Deferred<?> job, Stuck stuck) {
    job.cancel();
    try {
      simulation.runUntil(job::isCompleted);
    } catch (Stuck again) {
      abandon();
      return;
    }
    Throwable failure = job.result().failure();
    if (failure != null && !(failure instanceof CancellationException)) {
      stuck.addSuppressed(failure);
    }
  }

  private void perform(Executable work, long timeoutMillis) throws Throwable {
    Throwable failure =
        simulation.withLeaks(
            limits.timeoutMillis() == 0 ? failureOf(work) : watch(work, timeoutMillis));
    if (failure == null) {
      return;
    }
    if (seed == null || failure instanceof TestAbortedException) {
      throw failure;
    }
    throw new AssertionError(
        "Failed under the schedule with seed %s. Replay it with -D%s%s=%s%n%s"
            .formatted(seed, Limits.PREFIX, ScheduleProvider.SEED, seed, failure),
        failure);
  }

  private @Nullable Throwable watch(Executable work, long timeoutMillis) throws ExecutionException {
    Future<@Nullable Throwable> done = executor.submit(() -> failureOf(work));
    try {
      return done.get(timeoutMillis, MILLISECONDS);
    } catch (TimeoutException e) {
      return stop(
          done,
          "The test has not finished within the limit of "
              + timeoutMillis
              + " ms of real time. Look for an endless loop or a call that blocks, or raise @CoroutineTest(timeoutMillis).");
    } catch (InterruptedException e) {
      return stop(done, "The test was interrupted.");
    }
  }

  /** The error shows where the test's thread was. */
  private Stuck stop(Future<?> done, String reason) {
    Stuck stuck = simulation.stuck(reason);
    stuck.setStackTrace(thread.getStackTrace());
    thread.interrupt();
    try {
      done.get(UNWINDING_MILLIS, MILLISECONDS);
    } catch (ExecutionException | InterruptedException | TimeoutException e) {
      abandon();
    }
    return stuck;
  }

  private void abandon() {
    abandoned = true;
    executor.shutdownNow();
  }

  private static @Nullable Throwable failureOf(Executable work) {
    try {
      work.execute();
      return null;
    } catch (Throwable thrown) {
      return thrown;
    }
  }

  private Thread newThread(Runnable work) {
    Thread created = new Thread(work, "costep-test");
    created.setDaemon(true);
    thread = created;
    return created;
  }
}
