package dev.costep.internal.dispatch;

import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Timer;

/** A scheduler whose timers the shared timer thread keeps. */
abstract class RealTimeScheduler extends Scheduler {
  private final long origin = System.nanoTime();

  @Override
  public final long now() {
    return System.nanoTime() - origin;
  }

  @Override
  public final void schedule(Timer timer, long nanos) {
    TimerThread.SHARED.schedule(timer, nanos);
  }

  @Override
  public final void unschedule(Timer timer) {
    TimerThread.SHARED.unschedule(timer);
  }
}
