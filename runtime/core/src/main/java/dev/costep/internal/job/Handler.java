package dev.costep.internal.job;

import dev.costep.DisposableHandle;
import java.util.ArrayList;
import java.util.List;

/** Something to run once, when a job is cancelled or complete. */
public abstract class Handler extends Link<Handler> implements DisposableHandle {
  /** When a handler runs. */
  public enum Moment {
    /** As soon as the job is cancelled, or else on completion. */
    CANCELLING,
    COMPLETION,
    /** After all the others, for what lets a blocked thread go on. */
    LAST
  }

  protected final JobNode job;
  final Moment moment;

  protected Handler(JobNode job, Moment moment) {
    this.job = job;
    this.moment = moment;
  }

  protected abstract void run();

  /** False if the moment has passed. */
  public final boolean register() {
    int over =
        moment == Moment.CANCELLING ? JobState.COMPLETED | JobState.CANCELLED : JobState.COMPLETED;
    if (job.has(over)) {
      return false;
    }
    int state = job.lock();
    try {
      if ((state & over) != 0) {
        return false;
      }
      job.handlers = append(job.handlers, this);
      return true;
    } finally {
      job.unlock(state);
    }
  }

  /** Registers it, or runs it now if the moment has passed. */
  public final void registerOrRun() {
    if (!register()) {
      runGuarded();
    }
  }

  @Override
  public final void dispose() {
    if (job.isCompleted()) {
      return;
    }
    int state = job.lock();
    try {
      if ((state & JobState.COMPLETED) == 0 && isLinked()) {
        job.handlers = remove(job.handlers, this);
      }
    } finally {
      job.unlock(state);
    }
  }

  private void runGuarded() {
    try {
      run();
    } catch (Throwable thrown) {
      job.settings.report(thrown);
    }
  }

  /** Runs the handlers of a job that has just been cancelled. */
  static void runCancelling(JobNode job) {
    List<Handler> due = new ArrayList<>();
    int state = job.lock();
    try {
      if ((state & JobState.COMPLETED) != 0) {
        return;
      }
      for (Handler handler = job.handlers;
          handler != null;
          handler = after(job.handlers, handler)) {
        if (handler.moment == Moment.CANCELLING) {
          due.add(handler);
        }
      }
      for (Handler handler : due) {
        job.handlers = remove(job.handlers, handler);
      }
    } finally {
      job.unlock(state);
    }
    for (Handler handler : due) {
      handler.runGuarded();
    }
  }

  /** Runs the handlers of a complete job, whose list nobody else touches. */
  static void runCompleted(JobNode job, boolean last) {
    Handler handler = job.handlers;
    while (handler != null) {
      Handler following = after(job.handlers, handler);
      if ((handler.moment == Moment.LAST) == last) {
        job.handlers = remove(job.handlers, handler);
        handler.runGuarded();
      }
      handler = following;
    }
  }
}
