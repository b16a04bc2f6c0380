package dev.costep.spi;

import dev.costep.Continuation;
import dev.costep.ContinuationTask;
import dev.costep.Coroutines_Steps;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.internal.Failure;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * The continuation of one run of one step. It is a wait whose outcome is the transition.
 *
 * <pre>
 * ready      open or parked: no transition yet
 * marked     holds a transition, or the task's result, which saves making one
 * confirmed  the task has read it: as the step returns, or on being woken by it
 * dropped    holds a failure, as the wait was cancelled or the step threw: transitions are ignored
 * </pre>
 */
final class StepContinuation<R extends @Nullable Object> extends Wait implements Continuation<R> {
  private final StepTask<R> task;
  private final int step;

  StepContinuation(BodyJob job, StepTask<R> task, int step) {
    super(job);
    this.task = task;
    this.step = step;
  }

  @Nullable Transition marked() {
    return outcome() instanceof Transition transition ? transition : null;
  }

  /** What the step has completed the task with, unless that is null. */
  @Nullable Object result() {
    Object outcome = outcome();
    return outcome instanceof Transition || outcome instanceof Failure ? null : outcome;
  }

  /** Ends the task with {@code failure}, whatever transition the step has made or will make. */
  Failure overrule(Failure failure) {
    if (claim(failure) == Claim.LOST && outcome() instanceof Transition transition) {
      Throwable left = transition.drop();
      if (left != null) {
        return Failure.afterCleanUp(failure, left);
      }
    }
    return failure;
  }

  @Override
  protected Object finish(Worker worker, @Nullable Object outcome) {
    return outcome instanceof Transition transition ? transition : Transition.end(outcome);
  }

  private void make(Transition transition) {
    if (!resume((Object) transition)) {
      refuse(transition);
    }
  }

  private void refuse(Transition transition) {
    Throwable left = transition.drop();
    if (!(outcome() instanceof Failure)) {
      throw new IllegalStateException(
          task.describe(step) + " has already made its transition. A step makes exactly one.",
          left);
    }
    if (left != null) {
      job.settings.report(left);
    }
  }

  private <T> T given(@Nullable T argument, String name) {
    if (argument == null) {
      throw new NullPointerException(task.describe(step) + " passed a null " + name);
    }
    return argument;
  }

  private int existing(int target) {
    if (task.stepName(target) == null) {
      throw task.noSuchStep(target);
    }
    return target;
  }

  @Override
  public int step() {
    return step;
  }

  @Override
  public void resume(int next) {
    make(Transition.resume(next, null));
  }

  @Override
  public void resume(int next, @Nullable Object data) {
    make(Transition.resume(next, data));
  }

  @Override
  public void complete() {
    make(Transition.COMPLETE);
  }

  @Override
  public void complete(R result) {
    if (!StepTask.fits(result, task.resultType())) {
      throw new ClassCastException(
          task.describe(step)
              + " completed with "
              + StepTask.typeOf(result)
              + ", but the task's result is "
              + task.resultType().getTypeName());
    }
    if (result == null) {
      complete();
    } else if (!resume(result)) {
      refuse(Transition.end(result));
    }
  }

  @Override
  public void cancel(Throwable cause) {
    make(Transition.end(Failure.of(given(cause, "cause"))));
  }

  @Override
  public void delay(Duration time, int next) {
    make(new Transition(Transition.Kind.DELAY, existing(next), null, given(time, "duration")));
  }

  @Override
  public void join(Job other, int next) {
    make(new Transition(Transition.Kind.JOIN, existing(next), given(other, "job"), null));
  }

  @Override
  public void await(ContinuationTask<?> subtask, int next) {
    awaitTask(subtask, null, next);
  }

  @Override
  public void await(ContinuationTask<?> subtask, Duration limit, int next) {
    awaitTask(subtask, given(limit, "limit"), next);
  }

  private void awaitTask(ContinuationTask<?> subtask, @Nullable Duration limit, int next) {
    make(
        new Transition(
            Transition.Kind.TASK, existing(next), Launcher.claimed(given(subtask, "task")), limit));
  }

  @Override
  public void await(CompletionStage<?> stage, int next) {
    make(new Transition(Transition.Kind.STAGE, existing(next), given(stage, "stage"), null));
  }

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public <T> @Nullable T get(String key) {
    return (T) task.env().get(given(key, "key"));
  }

  @Override
  public void set(String key, @Nullable Object value) {
    task.env().compute(given(key, "key"), (name, old) -> value);
  }

  @Override
  public Scope scope() {
    return Coroutines_Steps.currentScope(job);
  }

  @Override
  public String toString() {
    return task.describe(step);
  }
}
