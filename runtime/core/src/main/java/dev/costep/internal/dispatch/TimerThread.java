package dev.costep.internal.dispatch;

import dev.costep.internal.Durations;
import dev.costep.internal.job.Timer;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The timers of every scheduler that has no thread of its own to keep them. */
final class TimerThread implements Runnable {
  static final TimerThread SHARED = new TimerThread();

  private static final long ORIGIN = System.nanoTime();

  // Guarded by this.
  private final TimerHeap timers = new TimerHeap();
  private @Nullable Thread thread;

  /** When the thread will next look at the timers; 0 if it is about to. */
  private long wakesAt;

  /** Whether it would outstay its keep-alive time if the last timer went. */
  private boolean sleepsLong;

  private TimerThread() {}

  static long now() {
    return System.nanoTime() - ORIGIN;
  }

  void schedule(Timer timer, long nanos) {
    long deadline = Durations.plus(now(), nanos);
    synchronized (this) {
      timers.add(timer, deadline);
      if (thread == null) {
        thread = Threads.daemon(new Thread(null, this, "costep-timers", 0, false));
        thread.start();
      } else if (deadline < wakesAt) {
        wake();
      }
    }
  }

  synchronized void unschedule(Timer timer) {
    timers.remove(timer);
    if (timers.isEmpty() && sleepsLong) {
      wake();
    }
  }

  private void wake() {
    wakesAt = 0;
    sleepsLong = false;
    LockSupport.unpark(thread);
  }

  @Override
  public void run() {
    boolean wasEmpty = false;
    while (true) {
      Timer due;
      long sleep;
      synchronized (this) {
        long now = now();
        due = timers.pollDue(now);
        if (due == null && timers.isEmpty() && wasEmpty && now >= wakesAt && wakesAt != 0) {
          thread = null;
          return;
        }
        wasEmpty = due == null && timers.isEmpty();
        sleep = wasEmpty ? Threads.KEEP_ALIVE_NANOS : timers.nextDeadline() - now;
        wakesAt = due != null ? 0 : now + sleep;
        sleepsLong = due == null && sleep > Threads.KEEP_ALIVE_NANOS;
      }
      if (due != null) {
        due.expire();
      } else {
        Thread.interrupted();
        LockSupport.parkNanos(this, sleep);
      }
    }
  }
}
