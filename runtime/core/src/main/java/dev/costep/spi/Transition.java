package dev.costep.spi;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Durations;
import dev.costep.internal.Failure;
import dev.costep.internal.Then;
import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Scopes;
import dev.costep.internal.job.Worker;
import dev.costep.internal.wait.FutureWait;
import dev.costep.internal.wait.Waits;
import java.time.Duration;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** What a step asked for. It is only a record until the task confirms it on its own thread. */
final class Transition {
  enum Kind {
    END,
    RESUME,
    DELAY,
    JOIN,
    TASK,
    STAGE
  }

  /** The commonest transitions, which then cost no allocation. */
  private static final Transition[] PLAIN_RESUMES = new Transition[128];

  static final Transition COMPLETE = end(null);

  static {
    for (int step = 0; step < PLAIN_RESUMES.length; step++) {
      PLAIN_RESUMES[step] = new Transition(Kind.RESUME, step, null, null);
    }
  }

  private final Kind kind;
  private final int step;
  private final @Nullable Object operand;
  private final @Nullable Duration time;

  Transition(Kind kind, int step, @Nullable Object operand, @Nullable Duration time) {
    this.kind = kind;
    this.step = step;
    this.operand = operand;
    this.time = time;
  }

  static Transition end(@Nullable Object outcome) {
    return new Transition(Kind.END, 0, outcome, null);
  }

  static Transition resume(int step, @Nullable Object data) {
    return data == null && step >= 0 && step < PLAIN_RESUMES.length
        ? PLAIN_RESUMES[step]
        : new Transition(Kind.RESUME, step, data, null);
  }

  boolean ends() {
    return kind == Kind.END;
  }

  int step() {
    return step;
  }

  @Nullable Object operand() {
    return operand;
  }

  /** Begins the wait before the next step. A {@code late} one has been through the queue. */
  @Nullable Object begin(Worker worker, boolean late) {
    if (kind == Kind.RESUME) {
      if (operand == null) {
        return late ? worker.cancellation() : worker.yieldNow();
      }
      return late ? operand : new Handover(operand).after(worker, worker.yieldNow());
    }
    try {
      return beginWait(worker);
    } catch (Throwable thrown) {
      return worker.failed(thrown, null);
    }
  }

  private @Nullable Object beginWait(Worker worker) {
    if (kind == Kind.DELAY) {
      long nanos = Durations.nanos(requireNonNull(time));
      // Through the queue even so, or a step that loops on it would never let a tick end.
      return nanos == 0 ? worker.yieldNow() : Waits.delay(worker, nanos);
    }
    Object awaited = requireNonNull(operand);
    if (kind == Kind.JOIN) {
      return Waits.join(worker, (JobNode) awaited);
    }
    if (kind == Kind.STAGE) {
      return FutureWait.begin(worker, (CompletionStage<?>) awaited);
    }
    return time == null || worker.cancellation() != null
        ? Scopes.await(worker, (Frame) awaited)
        : Scopes.timed(worker, time, Scopes.OnTimeout.THROW, awaited);
  }

  /** Drops a transition that will not happen. Returns the failure that it leaves, if any. */
  @Nullable Throwable drop() {
    Object left = kind == Kind.TASK ? Worker.discardBody(requireNonNull(operand), null) : operand;
    return left instanceof Failure failure && !failure.isCancellation() ? failure.error : null;
  }

  /** Carries data across a yield. */
  private static final class Handover extends Then {
    private final Object data;

    Handover(Object data) {
      this.data = data;
    }

    @Override
    protected Object resume(Carrier carrier, @Nullable Object cancellation) {
      return cancellation == null || Failure.isFault(data) ? data : cancellation;
    }
  }
}
