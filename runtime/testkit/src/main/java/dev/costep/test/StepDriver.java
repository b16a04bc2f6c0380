package dev.costep.test;

import static java.util.Objects.requireNonNull;

import dev.costep.Continuation;
import dev.costep.ContinuationTask;
import dev.costep.Deferred;
import dev.costep.Job;
import dev.costep.spi.Carrier;
import dev.costep.spi.ForwardingStepTask;
import dev.costep.spi.StepTask;
import java.time.Duration;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@code @Step} task one step at a time, on the caller's thread and on virtual time. Between
 * calls the task stands still, so a test can look at its fields and complete what it waits for.
 *
 * <p>A task that can never reach its next step fails the call with an {@link AssertionError}.
 */
public final class StepDriver<R extends @Nullable Object> implements AutoCloseable {
  private final Simulation simulation = new Simulation(Limits.DEFAULT, null);
  private final Gate<R> gate;
  private final Deferred<R> job;

  private StepDriver(StepTask<R> task) {
    gate = new Gate<>(task);
    job = simulation.start(task.toString(), gate);
    simulation.settle();
  }

  /** Holds {@code task} before its step 0. */
  public static <R extends @Nullable Object> StepDriver<R> of(ContinuationTask<R> task) {
    if (requireNonNull(task, "The task is null") instanceof StepTask<R> steps) {
      return new StepDriver<>(steps);
    }
    throw new IllegalArgumentException(
        task
            + " has no numbered steps. Pass the task of a @Step class, or await this one in a @CoroutineTest.");
  }

  /** Moves the clock on until a step is due, and returns its number without running it. */
  public int nextStep() {
    awaitStep();
    if (job.isCompleted()) {
      throw new AssertionError(gate + " has ended, so it has no next step", job.result().failure());
    }
    return requireNonNull(gate.held).step;
  }

  /**
   * Moves the clock on until a step is due, runs it, and returns its number. If that fails the
   * task, {@link #finish} or {@link #close} throws the failure.
   */
  public int step() {
    int step = nextStep();
    long before = gate.stepsRun;
    gate.open();
    simulation.runUntil(() -> gate.stepsRun > before || job.isCompleted());
    simulation.settle();
    return step;
  }

  /** Runs steps until {@code step} is the next. */
  public void runTo(int step) {
    runFreely(step);
    nextStep();
  }

  /** Runs the remaining steps and returns the result, or throws the task's failure as it is. */
  public R finish() {
    runFreely(null);
    return job.result().get();
  }

  /** Whether the task needs time to pass, or something from outside, before its next step. */
  public boolean isWaiting() {
    simulation.settle();
    return gate.held == null && !job.isCompleted();
  }

  /** Cancels the task. A step that takes a {@code Result} still runs, at once. */
  public void cancel() {
    gate.open();
    job.cancel();
    simulation.settle();
  }

  /** The task's job, for its state and its dump. */
  public Job job() {
    return job;
  }

  /** The virtual time since the task started. */
  public Duration now() {
    return simulation.dispatcher().now();
  }

  /** Cancels a task that has not ended, and fails if any failure has gone unseen. */
  @Override
  public void close() {
    job.cancel();
    simulation.close();
    Throwable unseen = simulation.withLeaks(null);
    if (unseen != null) {
      throw Carrier.rethrow(unseen);
    }
  }

  private void awaitStep() {
    simulation.runUntil(() -> gate.held != null || job.isCompleted());
  }

  private void runFreely(@Nullable Integer until) {
    if (gate.held != null && Objects.equals(until, gate.held.step)) {
      return;
    }
    gate.holds = step -> Objects.equals(until, step);
    try {
      gate.open();
      awaitStep();
    } finally {
      gate.holds = step -> true;
    }
  }

  /** Holds a step by making no transition in its place, and later resumes at that same step. */
  private static final class Gate<R extends @Nullable Object> extends ForwardingStepTask<R> {
    private record Held(int step, Continuation<?> k, @Nullable Object data) {}

    IntPredicate holds = step -> true;
    @Nullable Held held;
    long stepsRun;
    private boolean opened;

    Gate(StepTask<R> task) {
      super(task);
    }

    void open() {
      Held waiting = held;
      if (waiting != null) {
        held = null;
        opened = true;
        waiting.k.resume(waiting.step, waiting.data);
      }
    }

    @Override
    protected void run(int step, Continuation<R> k, @Nullable Object data) throws Throwable {
      if (opened || !holds.test(step) || k.scope().job().isCancelled()) {
        opened = false;
        stepsRun++;
        super.run(step, k, data);
      } else {
        held = new Held(step, k, data);
      }
    }
  }
}
