package dev.costep.internal.dispatch;

import static java.util.Objects.requireNonNull;

import dev.costep.ContinuationTask;
import dev.costep.Job;
import dev.costep.Result;
import dev.costep.internal.Durations;
import dev.costep.internal.Failure;
import dev.costep.internal.Outcome;
import dev.costep.internal.job.Cancelling;
import dev.costep.internal.job.Handler;
import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.Residents;
import dev.costep.internal.job.Settings;
import dev.costep.internal.job.Worker;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ways in which a caller's thread drives a looper. */
public final class LooperRuns {
  /** How often a thread that is closing a looper checks whether its driver has left. */
  private static final long HANDOVER_NANOS = 10_000_000;

  private LooperRuns() {}

  public static void untilRootsComplete(Looper looper) {
    try (Drive drive = Drive.of(looper)) {
      drive.until(() -> !looper.residents.hasRoots(), looper.residents::cancelRoots);
    }
  }

  public static <T extends @Nullable Object> Result<T> untilComplete(
      Looper looper, Settings settings, ContinuationTask<T> task) {
    Worker around = Worker.current();
    if (around != null && (around.scheduler == null || !around.scheduler.mayBlock())) {
      throw new IllegalStateException(
          "runBlocking was called inside a coroutine, where blocking the thread can deadlock."
              + " Use await(task) from suspending code, or call it within blocking(...) or on Dispatchers.io().");
    }
    if (looper.residents.isClosed()) {
      throw new IllegalStateException("runBlocking was called on a looper that has been closed");
    }
    try (Drive drive = Drive.of(looper)) {
      // What was posted earlier comes first.
      looper.collect(Long.MIN_VALUE);
      JobNode job =
          Launcher.launch(null, settings, Launcher.claimed(task), Launcher.ROOT | Launcher.CALLED);
      AtomicBoolean done = new AtomicBoolean();
      new Handler(job, Handler.Moment.LAST) {
        @Override
        protected void run() {
          done.set(true);
          looper.nudge();
        }
      }.registerOrRun();
      try {
        drive.until(done::get, cancellation -> Cancelling.cancel(job, cancellation));
      } catch (CancellationException interrupted) {
        Failure failure = job.failure();
        if (failure == null || failure.isCancellation()) {
          throw interrupted;
        }
      }
      return new Outcome<>(job.outcome());
    }
  }

  public static void tick(Looper looper, long frameNanos) {
    try (Drive drive = Drive.of(looper)) {
      if (frameNanos > 0) {
        looper.moveClockTo(Durations.plus(looper.now(), frameNanos));
      }
      looper.collect(looper.now());
      for (int left = looper.ready.size(); left > 0; left--) {
        requireNonNull(looper.ready.poll()).run(drive.worker);
      }
    }
  }

  public static void advance(Looper looper, long nanos) {
    try (Drive drive = Drive.of(looper)) {
      long target = Durations.plus(looper.now(), nanos);
      drive.horizon = target;
      drive.until(
          () ->
              looper.ready.isEmpty()
                  && !looper.isClockHeld()
                  && (looper.timers.isEmpty() || looper.timers.nextDeadline() > target),
          looper.residents::cancelRoots);
      looper.moveClockTo(target);
    }
  }

  /** Returns the jobs that were left when {@code limit} ran out. */
  public static List<Job> close(Looper looper, long limit) {
    Residents residents = looper.residents;
    residents.close();
    long start = System.nanoTime();
    long left = limit;
    if (looper.driver() == Thread.currentThread() || residents.waitsForThisThread()) {
      looper.closedByDriver = true;
    } else {
      do {
        if (!(looper instanceof HostedLooper hosted && hosted.prefersItsHost())
            && looper.acquire()) {
          try (Drive drive = new Drive(looper)) {
            drive.cleanUp(left);
          }
          break;
        }
        residents.awaitClosed(Math.min(left, HANDOVER_NANOS));
        left = limit - (System.nanoTime() - start);
      } while (!residents.isClosed() && left > 0);
    }
    return List.copyOf(residents.jobs());
  }

  /** One spell of this thread as the driver. */
  private static final class Drive implements AutoCloseable {
    final Worker worker;
    private final Looper looper;

    /** Where a virtual clock stops, even if it is let go just after the goal was tested. */
    long horizon = Long.MAX_VALUE;

    Drive(Looper acquired) {
      looper = acquired;
      worker = Worker.enter(acquired);
    }

    static Drive of(Looper looper) {
      if (!looper.acquire()) {
        throw new IllegalStateException(
            "This looper is already being run by "
                + looper.driver()
                + ". Only one call of run, runBlocking, tick or advanceBy can drive it at a time.");
      }
      return new Drive(looper);
    }

    /** An interrupt cancels the work, waits for the goal all the same, and throws. */
    void until(BooleanSupplier goal, Consumer<Failure> cancel) {
      boolean interrupted = false;
      while (!goal.getAsBoolean()) {
        if (Thread.interrupted()) {
          interrupted = true;
          cancel.accept(Failure.cancellation("The thread that ran the looper was interrupted"));
        } else if (!looper.runSome(worker) && !goal.getAsBoolean()) {
          looper.idle(Long.MAX_VALUE, horizon);
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
        throw new CancellationException("The thread was interrupted");
      }
    }

    /** On virtual time, the limit applies to both clocks. */
    void cleanUp(long limit) {
      long start = System.nanoTime();
      long end = Durations.plus(looper.now(), limit);
      boolean interrupted = false;
      long left = limit;
      do {
        interrupted |= Thread.interrupted();
        if (!looper.runSome(worker) && !looper.residents.isClosed()) {
          if (looper.isVirtual()
              && !looper.isClockHeld()
              && !looper.timers.isEmpty()
              && looper.timers.nextDeadline() > end) {
            looper.moveClockTo(end);
            break;
          }
          looper.idle(left, end);
        }
        left = limit - (System.nanoTime() - start);
      } while (!looper.residents.isClosed() && left > 0);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }

    @Override
    public void close() {
      try {
        if (looper.closedByDriver && !looper.residents.isClosed()) {
          cleanUp(Long.MAX_VALUE);
        }
      } finally {
        worker.close();
        looper.release();
      }
    }
  }
}
