package dev.costep.internal.dispatch;

import dev.costep.internal.job.Residents;
import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Timer;
import org.jspecify.annotations.Nullable;

/** A scheduler that shares another's threads, clock and jobs. */
abstract class SchedulerView extends Scheduler {
  private final Scheduler base;

  SchedulerView(Scheduler of) {
    base = of.base();
  }

  @Override
  public final Scheduler base() {
    return base;
  }

  @Override
  public final long now() {
    return base.now();
  }

  @Override
  public final void schedule(Timer timer, long nanos) {
    base.schedule(timer, nanos);
  }

  @Override
  public final void unschedule(Timer timer) {
    base.unschedule(timer);
  }

  @Override
  public final @Nullable Residents residents() {
    return base.residents();
  }

  @Override
  public final @Nullable Scheduler virtualClock() {
    return base.virtualClock();
  }
}
