package dev.costep.linearizability;

import dev.costep.ContinuationTask;
import dev.costep.Job;
import dev.costep.channel.ChannelClosedException;
import dev.costep.internal.Failure;
import dev.costep.internal.Then;
import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Settings;
import dev.costep.internal.job.Task;
import dev.costep.internal.job.Timer;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;

/**
 * A suspending call in a real coroutine, cut into two operations that a model checker can order:
 * starting it, and giving it up. It is its own scheduler, so it runs only inside those two.
 */
final class Waiting extends Scheduler {
  /** What a call gives if it was cancelled, or its channel refused it. */
  static final String NOTHING = "nothing";

  private final Job job;
  private volatile Task ready;
  private Object outcome;

  Waiting(ContinuationTask<?> call) {
    Then record =
        new Then() {
          @Override
          protected Object resume(Carrier carrier, Object given) {
            outcome = given;
            return null;
          }
        };
    Invoker body =
        new Invoker() {
          @Override
          public Object invoke(Carrier carrier, Object self) {
            return record.after(carrier, carrier.callTask(call));
          }
        };
    job = Launcher.launch(null, Settings.on(this), body, 0);
    runOnceReady();
  }

  /** Cancels the call if it still waits, and says what it took. */
  String giveUp() {
    job.cancel();
    if (!job.isCompleted()) {
      runOnceReady();
    }
    if (outcome instanceof Failure failure
        && (failure.isCancellation() || failure.error instanceof ChannelClosedException)) {
      return NOTHING;
    }
    return String.valueOf(outcome);
  }

  private void runOnceReady() {
    Task task;
    while ((task = ready) == null) {
      Thread.onSpinWait();
    }
    ready = null;
    try (Worker worker = Worker.enter(this)) {
      task.run(worker);
    }
  }

  @Override
  public void dispatch(Task task) {
    ready = task;
  }

  @Override
  public long now() {
    return 0;
  }

  @Override
  public void schedule(Timer timer, long nanos) {
    throw new UnsupportedOperationException("These scenarios have no clock");
  }

  @Override
  public void unschedule(Timer timer) {}
}
