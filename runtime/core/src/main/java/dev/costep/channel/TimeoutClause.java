package dev.costep.channel;

import dev.costep.DisposableHandle;
import dev.costep.internal.Durations;
import dev.costep.internal.job.Alarm;
import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Worker;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A select clause that waits for time to pass. */
final class TimeoutClause<R extends @Nullable Object, X extends Exception>
    extends EventClause<R, X> {
  private final long nanos;

  TimeoutClause(Duration time, Reaction reaction) {
    super(reaction);
    this.nanos = Durations.nanos(time);
  }

  @Override
  @Nullable Object poll() {
    return nanos == 0 ? HAPPENED : null;
  }

  @Override
  DisposableHandle watch(Selection selection) {
    Deadline deadline = new Deadline(selection);
    deadline.scheduler().schedule(deadline, nanos);
    return deadline;
  }

  @Override
  @Nullable Object outcomeOf(Worker worker, Object event) {
    return worker.cancellation();
  }

  private final class Deadline extends Alarm implements DisposableHandle {
    private final Selection selection;

    Deadline(Selection selection) {
      this.selection = selection;
    }

    Scheduler scheduler() {
      return selection.job().settings.scheduler();
    }

    @Override
    public void expire() {
      selection.resume(new Selection.Win(TimeoutClause.this, HAPPENED));
    }

    @Override
    public void dispose() {
      scheduler().unschedule(this);
    }
  }
}
