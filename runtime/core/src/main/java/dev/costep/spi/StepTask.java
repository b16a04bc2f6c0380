package dev.costep.spi;

import static java.util.Objects.requireNonNull;

import dev.costep.Continuation;
import dev.costep.ContinuationTask;
import dev.costep.Result;
import dev.costep.internal.Failure;
import dev.costep.internal.Outcome;
import dev.costep.internal.job.Worker;
import java.lang.invoke.MethodType;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A task whose steps are written by hand. A subclass supplies the switch; this class runs each step
 * and confirms the transition that it marked.
 */
public abstract class StepTask<R extends @Nullable Object> extends ContinuationTask<R> {
  /** In place of the frame's step: the number does not fit there, and is in the {@link Extras}. */
  private static final int WIDE = Short.MAX_VALUE;

  /** The step object, or the {@link Extras} around it. */
  private Object steps;

  /** What few tasks need. Without it a task takes 24 bytes. */
  private static final class Extras {
    final Object steps;
    final Map<String, Object> env = new ConcurrentHashMap<>();
    int wideStep;

    Extras(Object steps) {
      this.steps = steps;
    }
  }

  /** Closes {@code steps} when the task ends, if it is {@link AutoCloseable}. */
  protected StepTask(Object steps) {
    if (steps == null) {
      throw new NullPointerException(getClass().getName() + " was given a null step object");
    }
    this.steps = steps;
  }

  /** The object whose methods are the steps. */
  protected final Object steps() {
    Object held = steps;
    return held instanceof Extras extras ? extras.steps : held;
  }

  /** Runs one step. {@code data} is for {@link #datum} or {@link #result}. */
  protected abstract void run(int step, Continuation<R> k, @Nullable Object data) throws Throwable;

  /** The name of the step's method; null if there is no such step. */
  protected abstract @Nullable String stepName(int step);

  /** Whether the step takes a {@link Result}, and so also runs after a failed wait. */
  protected boolean takesResult(int step) {
    return false;
  }

  /** The erasure of the result type. */
  protected Class<?> resultType() {
    return Object.class;
  }

  /** {@code data} as the second parameter of the running step. */
  @SuppressWarnings({"unchecked", "NullAway"}) // Checked just before; null is the user's to pass.
  protected final <T> T datum(@Nullable Object data, Class<T> type) {
    if (!type.isInstance(data) && !fits(data, type)) {
      throw new ClassCastException(
          describe(next()) + " takes " + type.getTypeName() + ", but was given " + typeOf(data));
    }
    return (T) data;
  }

  /** {@code data} as the {@link Result} parameter of the running step. */
  protected final <T extends @Nullable Object> Result<T> result(
      @Nullable Object data, Class<?> type) {
    return new Outcome<>(data instanceof Failure ? data : datum(data, type));
  }

  /** The error for a transition to a step that does not exist. */
  protected final IllegalStateException noSuchStep(int step) {
    return new IllegalStateException(
        this
            + " has no step "
            + step
            + ". Add a @Step("
            + step
            + ") method, or go to a step that exists.");
  }

  @Override
  protected final @Nullable Object resume(Carrier carrier, @Nullable Object given) {
    Worker worker = Worker.of(carrier);
    Object outcome = given;
    while (true) {
      Transition transition;
      boolean late = outcome instanceof Transition;
      if (late) {
        transition = (Transition) requireNonNull(outcome);
      } else {
        int next = next();
        boolean failed = outcome instanceof Failure;
        if (failed && !takesResult(next)) {
          return discard(outcome);
        }
        Failure cancellation = failed ? worker.cancellation() : null;
        StepContinuation<R> k = new StepContinuation<>(worker.scope(), this, next);
        try {
          run(next, k, worker.boxed(outcome));
        } catch (Throwable thrown) {
          return discard(k.overrule(threw(worker, thrown)));
        }
        transition = k.marked();
        Object result = transition == null ? k.result() : null;
        if (result != null) {
          return discard(result);
        }
        if (cancellation != null && (transition == null || !transition.ends())) {
          return discard(k.overrule(cancellation));
        }
        if (transition == null) {
          return worker.suspend(this, step(), worker.park(k));
        }
      }
      if (transition.ends()) {
        return discard(transition.operand());
      }
      goTo(transition.step());
      outcome = transition.begin(worker, late);
      if (worker.suspended()) {
        return worker.suspend(this, step(), outcome);
      }
    }
  }

  final void runForwarded(int step, Continuation<R> k, @Nullable Object data) throws Throwable {
    goTo(step);
    run(step, k, data);
  }

  private Failure threw(Worker worker, Throwable thrown) {
    Failure failure = (Failure) worker.failed(thrown, null);
    if (!failure.isCancellation()) {
      thrown.addSuppressed(new InStep("in " + describe(next())));
    }
    return failure;
  }

  /** Every end of the task comes through here, once. */
  @Override
  protected final @Nullable Object discard(@Nullable Object outcome) {
    if (steps() instanceof AutoCloseable resource) {
      try {
        resource.close();
      } catch (Throwable thrown) {
        return Failure.afterCleanUp(outcome, thrown);
      }
    }
    return outcome;
  }

  /** The step that runs next, or that has yet to make its transition. */
  @Override
  protected final StackTraceElement location() {
    return new StackTraceElement(
        toString(), String.valueOf(stepName(next())), "step " + next(), -1);
  }

  final Map<String, Object> env() {
    return extras().env;
  }

  /** The number of the step to run next. */
  private int next() {
    return step() != WIDE ? step() : extras().wideStep;
  }

  private void goTo(int number) {
    boolean fits = number >= 0 && number < WIDE;
    if (!fits) {
      extras().wideStep = number;
    }
    ((Frame) this).moveTo(fits ? number : WIDE);
  }

  private Extras extras() {
    return steps instanceof Extras known ? known : createExtras();
  }

  private synchronized Extras createExtras() {
    Extras extras = steps instanceof Extras known ? known : new Extras(steps);
    steps = extras;
    return extras;
  }

  final String describe(int step) {
    String name = stepName(step);
    return this + " step " + step + (name == null ? "" : " (" + name + ")");
  }

  static boolean fits(@Nullable Object value, Class<?> type) {
    if (!type.isPrimitive()) {
      return value == null || type.isInstance(value);
    }
    return MethodType.methodType(type).wrap().returnType().isInstance(value);
  }

  static String typeOf(@Nullable Object value) {
    return value == null ? "null" : value.getClass().getTypeName();
  }

  @Override
  public String toString() {
    return steps().getClass().getName();
  }

  /** Says which step threw the exception that it is suppressed under. */
  private static final class InStep extends RuntimeException {
    private static final long serialVersionUID = 1;

    InStep(String where) {
      super(where, null, false, false);
    }
  }
}
