package dev.costep.test;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import dev.costep.CompletableJob;
import dev.costep.Context;
import dev.costep.ContinuationTask;
import dev.costep.Deferred;
import dev.costep.EventLooper;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.internal.dispatch.SteppedLooper;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** The coroutines of one test: runs them on virtual time, and tells when they cannot finish. */
final class Simulation {
  /** Enough for any chain of wake-ups, yet quick if a background job always yields. */
  private static final int SETTLING_STEPS = 10_000;

  private final SteppedLooper looper = new SteppedLooper();
  private final EventLooper dispatcher = looper.asDispatcher();
  private final Queue<Throwable> leaked = new ConcurrentLinkedQueue<>();
  private final Context context = dispatcher.plus(Context.onFailure(leaked::add));
  private final CompletableJob background = Job.supervisor();
  private final Limits limits;
  private final Queue<Object> order;

  /** With no seed, tasks run first in, first out. */
  Simulation(Limits limits, @Nullable Long seed) {
    this.limits = limits;
    this.order = seed == null ? new ArrayDeque<>() : new SeededOrder(seed);
  }

  EventLooper dispatcher() {
    return dispatcher;
  }

  /** Lasts until {@link #close}. */
  Scope background() {
    return Scope.of(background, context);
  }

  /** The caller must read the result. */
  <T extends @Nullable Object> Deferred<T> start(String name, ContinuationTask<T> task) {
    Deferred<T> job = background().async(Context.named(name), task);
    job.invokeOnCompletion(failure -> looper.wake());
    return job;
  }

  /**
   * Runs coroutines and moves the clock until {@code goal} holds.
   *
   * @throws Stuck if it never will, or if this thread is interrupted
   */
  void runUntil(BooleanSupplier goal) {
    driving(stepper -> {
      long steps = 0;
      while (!goal.getAsBoolean()) {
        if (Thread.interrupted()) {
          throw stuck("The test's thread was interrupted.");
        }
        if (steps == limits.maxSteps()) {
          // A ticker uses up its steps long before another thread completes a future.
          requireNews(stepper, this::endless);
          steps = 0;
        }
        if (stepper.runNext()) {
          steps++;
        } else if (!goal.getAsBoolean() && !stepper.moveOn()) {
          requireNews(stepper, this::deadlock);
        }
      }
    });
  }

  /** Runs what is ready, without moving the clock. */
  void settle() {
    driving(stepper -> {
      int steps = 0;
      while (steps < SETTLING_STEPS && stepper.runNext()) {
        steps++;
      }
    });
  }

  /** Cancels what is left and runs its clean-up. */
  void close() {
    settle();
    background.cancel();
    background.invokeOnCompletion(failure -> looper.wake());
    looper.beginClosing();
    runUntil(() -> background.isCompleted() && looper.isClosed());
    driving(stepper -> looper.reportUnreadFailures());
  }

  /** Adds to {@code failure} those that reached no parent since the last call. */
  @Nullable Throwable withLeaks(@Nullable Throwable failure) {
    Throwable first = failure;
    for (Throwable leak; (leak = leaked.poll()) != null; ) {
      if (first == null || first instanceof TestAbortedException) {
        first =
            new AssertionError("A coroutine failed, and no parent took the failure: " + leak, leak);
      } else if (!first.equals(leak)) {
        first.addSuppressed(leak);
      }
    }
    return first;
  }

  /** Safe from any thread. */
  Stuck stuck(String reason) {
    String trees = looper.jobs().stream().map(Job::dump).collect(joining());
    return new Stuck(reason + "\nJobs at virtual time " + dispatcher.now() + ":\n" + trees);
  }

  private void requireNews(SteppedLooper.Stepper stepper, Supplier<String> reason) {
    if (!stepper.awaitOtherThreads(MILLISECONDS.toNanos(limits.graceMillis()))
        && !Thread.currentThread().isInterrupted()) {
      throw stuck(reason.get());
    }
  }

  private String deadlock() {
    return "Deadlock: the test can never finish. Every job waits, no timer is set, and no other thread woke one within "
        + limits.graceMillis()
        + " ms. If one needs longer, raise @CoroutineTest(graceMillis).";
  }

  private String endless() {
    return "Endless loop: the test has not finished within the limit of "
        + limits.maxSteps()
        + " steps. Start work that never ends with launchBackground, or raise @CoroutineTest(maxSteps).";
  }

  /** A job that was launched on the bare dispatcher reports to its thread's handler. */
  private void driving(Consumer<SteppedLooper.Stepper> work) {
    Thread thread = Thread.currentThread();
    Thread.UncaughtExceptionHandler before = thread.getUncaughtExceptionHandler();
    thread.setUncaughtExceptionHandler((where, failure) -> leaked.add(failure));
    try (SteppedLooper.Stepper stepper = looper.drive(order)) {
      work.accept(stepper);
    } finally {
      thread.setUncaughtExceptionHandler(before);
    }
  }
}
