package dev.costep.internal.dispatch;

import dev.costep.internal.job.Alarm;
import dev.costep.internal.job.Cancelling;
import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A looper that runs in slices, as a task of its host, whenever it has work. */
public final class HostedLooper extends Looper implements Task {
  /** After this long it goes to the back of the host's queue. */
  private static final long SLICE_NANOS = 1_000_000;

  private final Scheduler host;
  private final long origin;
  private final AtomicBoolean queued = new AtomicBoolean();
  private volatile boolean launched;
  private volatile @Nullable Thread lastThread;

  /** The host, or one thread of it while a serial task runs here. */
  private volatile Scheduler runsOn;

  // The driver's.
  private int pins;
  private @Nullable Alarm alarm;
  private long alarmDeadline = Long.MAX_VALUE;

  public HostedLooper(Scheduler host) {
    super(false);
    this.host = host;
    this.runsOn = host;
    this.origin = host.now();
  }

  public void launch() {
    launched = true;
    nudge();
  }

  @Override
  public long now() {
    return host.now() - origin;
  }

  @Override
  public @Nullable Scheduler virtualClock() {
    return host.virtualClock();
  }

  /** Whether clean-up belongs on the host, and this thread can wait for it there. */
  boolean prefersItsHost() {
    return launched
        && lastThread != null
        && lastThread != Thread.currentThread()
        && !Worker.isInside(host.base());
  }

  @Override
  void onPosted() {
    super.onPosted();
    if (launched && !queued.get() && driver() == null && queued.compareAndSet(false, true)) {
      runsOn.dispatchBehind(this);
    }
  }

  @Override
  public void run(Worker hostWorker) {
    boolean acquired = acquire();
    queued.set(false);
    if (!acquired) {
      lookForWork();
      return;
    }
    lastThread = Thread.currentThread();
    Scheduler began = runsOn;
    long start = System.nanoTime();
    try (Worker worker = Worker.enter(this)) {
      boolean more = true;
      while (more) {
        more = runSome(worker) && runsOn == began && System.nanoTime() - start < SLICE_NANOS;
      }
    } finally {
      release();
    }
  }

  @Override
  public void rejected(RuntimeException rejection) {
    for (JobNode job : residents.jobs()) {
      Cancelling.reject(job, rejection);
    }
  }

  @Override
  void release() {
    setAlarm();
    if (!ready.isEmpty()) {
      nudge();
    }
    super.release();
    lookForWork();
  }

  private void lookForWork() {
    if (!inbox.isEmpty()) {
      onPosted();
    }
  }

  private void setAlarm() {
    long deadline = timers.nextDeadline();
    if (deadline == alarmDeadline && (alarm == null || !alarm.isOver())) {
      return;
    }
    if (alarm != null) {
      alarm.claim(null);
      host.unschedule(alarm);
      alarm = null;
    }
    alarmDeadline = deadline;
    if (!timers.isEmpty()) {
      alarm =
          new Alarm() {
            @Override
            public void expire() {
              claim(null);
              nudge();
            }
          };
      host.schedule(alarm, Math.max(0, deadline - now()));
    }
  }

  @Override
  public Scheduler pin() {
    if (pins++ == 0) {
      runsOn = host.pin();
      // Ends this slice, so that the next one starts on the pinned thread.
      nudge();
    }
    return new SchedulerView(this) {
      @Override
      public void dispatch(Task task) {
        HostedLooper.this.dispatch(task);
      }

      @Override
      public void unpin() {
        HostedLooper.this.dispatch(worker -> {
          if (--pins == 0 && runsOn != host) {
            runsOn.unpin();
            runsOn = host;
          }
        });
      }
    };
  }
}
