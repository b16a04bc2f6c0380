package dev.costep.internal.job;

import dev.costep.internal.Failure;
import dev.costep.spi.Frame;
import java.util.List;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Threshold;
import org.jspecify.annotations.Nullable;

/** The Flight Recorder events. Loaded only once {@link Flight} has seen a recording. */
@SuppressWarnings("UnusedVariable") // The recorder reads the events' fields.
final class FlightEvents {
  private FlightEvents() {}

  /** Runs a coroutine up to its next suspension, and records that. */
  static void run(Coroutine coroutine, Worker worker) {
    if (coroutine.scope == null) {
      watchLife(coroutine);
    }
    SlowStep step = new SlowStep();
    BodyJob job = coroutine.scope == null ? coroutine : coroutine.scope;
    if (!step.isEnabled() || job.settings.scheduler().mayBlock()) {
      coroutine.runSteps(worker);
      return;
    }
    Object from = position(coroutine);
    step.begin();
    coroutine.runSteps(worker);
    step.end();
    if (step.shouldCommit()) {
      step.jobId = System.identityHashCode(coroutine);
      step.jobName = job.settings.name;
      step.from = describe(from);
      step.commit();
    }
  }

  private static void watchLife(Coroutine coroutine) {
    Life life = new Life();
    if (!life.isEnabled()) {
      return;
    }
    life.jobId = System.identityHashCode(coroutine);
    life.parentId =
        System.identityHashCode(
            coroutine.parent instanceof BodyJob body ? body.coroutine() : coroutine.parent);
    life.jobName = coroutine.settings.name;
    life.body = describe(position(coroutine));
    life.begin();
    new Handler(coroutine, Handler.Moment.COMPLETION) {
      @Override
      protected void run() {
        Failure failure = job.failure();
        boolean failed = failure != null && !failure.isCancellation();
        life.outcome = failed ? "failed" : failure == null ? "completed" : "cancelled";
        // Only the class: a message may hold a user's data.
        life.failure = failure != null && failed ? failure.error.getClass() : null;
        life.commit();
      }
    }.registerOrRun();
  }

  /** The line at which it waits, or the class of its body if it has not started. */
  private static @Nullable Object position(Coroutine coroutine) {
    Object top = coroutine.top;
    if (coroutine.scope == null && top != null) {
      return top instanceof Frame task ? task.toString() : top.getClass().getName();
    }
    List<StackTraceElement> lines = Worker.locationsOf(coroutine, 1);
    return lines.isEmpty() ? null : lines.get(0);
  }

  private static @Nullable String describe(@Nullable Object position) {
    return position == null ? null : position.toString();
  }

  @Name("dev.costep.Job")
  @Label("Job")
  @Description("A coroutine, from its first step until it and its children are complete")
  @Category("Costep")
  @StackTrace(false)
  private static final class Life extends Event {
    @Label("Job Id")
    int jobId;

    @Label("Parent Id")
    int parentId;

    @Label("Job Name")
    @Nullable String jobName;

    @Label("Body")
    @Nullable String body;

    @Label("Outcome")
    @Nullable String outcome;

    @Label("Failure")
    @Nullable Class<?> failure;
  }

  @Name("dev.costep.SlowStep")
  @Label("Slow Step")
  @Description("A coroutine held its thread for long without suspending")
  @Category("Costep")
  @StackTrace(false)
  @Threshold("20 ms")
  private static final class SlowStep extends Event {
    @Label("Job Id")
    int jobId;

    @Label("Job Name")
    @Nullable String jobName;

    @Label("From")
    @Description("Where the coroutine started or resumed")
    @Nullable String from;
  }
}
