package dev.costep.internal.dispatch;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Durations;
import dev.costep.internal.Fields;
import dev.costep.internal.job.Flight;
import dev.costep.internal.job.Residents;
import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Siblings;
import dev.costep.internal.job.Task;
import dev.costep.internal.job.Timer;
import dev.costep.internal.job.Worker;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The queues and clock of an event looper. The thread that is driving it owns the ready queue and
 * the timers, and needs no atomic operation; other threads post to the inbox.
 */
@SuppressWarnings("this-escape") // Its callbacks run only once it has jobs.
public class Looper extends Scheduler {
  private static final VarHandle DRIVER =
      Fields.handle(MethodHandles.lookup(), "driver", Thread.class);

  /** Reading the clock costs more than a short task, so quick ones share a reading. */
  private static final int LONGEST_STRIDE = 64;

  private static final int FEW_TASKS = 8;
  private static final long QUICK_STRIDE_NANOS = 50_000;

  /** Posted to make the driver look at its goal again. */
  private static final Chore NUDGE = () -> {};

  final Residents residents = new Residents(this::nudge);
  final TaskRing ready = new TaskRing();
  final TimerHeap timers = new TimerHeap();
  final Inbox inbox = new Inbox();

  private final Consumer<Task> admit = this::admit;
  private final boolean virtual;
  private final long origin = System.nanoTime();
  private final AtomicInteger clockHolds = new AtomicInteger();
  private volatile long virtualNow;
  private volatile @Nullable Thread driver;
  private volatile boolean parked;

  // The driver's.
  private int stride = 1;
  private long strideStart;
  private boolean spinPays;

  /** One of its own jobs closed it, so the clean-up is left to the call that is driving it. */
  volatile boolean closedByDriver;

  /** Work on the looper's own structures, which the driver does as it empties the inbox. */
  private interface Chore extends Task {
    void perform();

    @Override
    default void run(Worker worker) {}
  }

  public Looper(boolean virtual) {
    this.virtual = virtual;
  }

  @Override
  public final void dispatch(Task task) {
    if (driver == Thread.currentThread()) {
      ready.add(task);
    } else {
      post(task);
    }
  }

  @Override
  public final void spawn(Task task) {
    dispatch(task);
  }

  @Override
  protected final void requeue(Task task) {
    ready.add(task);
  }

  @Override
  public long now() {
    return virtual ? virtualNow : System.nanoTime() - origin;
  }

  @Override
  public final void schedule(Timer timer, long nanos) {
    long deadline = Durations.plus(now(), nanos);
    if (driver == Thread.currentThread()) {
      timers.add(timer, deadline);
    } else if (residents.isClosed()) {
      TimerThread.SHARED.schedule(timer, virtual ? 0 : nanos);
    } else {
      post(
          (Chore)
              () -> {
                if (!timer.isOver()) {
                  timers.add(timer, deadline);
                }
              });
    }
  }

  @Override
  public final void unschedule(Timer timer) {
    if (driver == Thread.currentThread()) {
      timers.remove(timer);
    } else if (residents.isClosed()) {
      TimerThread.SHARED.unschedule(timer);
    } else {
      post((Chore) () -> timers.remove(timer));
    }
  }

  @Override
  public final Residents residents() {
    return residents;
  }

  @Override
  public @Nullable Scheduler virtualClock() {
    return virtual ? this : null;
  }

  public final boolean isVirtual() {
    return virtual;
  }

  @Override
  public final void holdClock() {
    clockHolds.incrementAndGet();
  }

  @Override
  public final void releaseClock() {
    if (clockHolds.decrementAndGet() == 0) {
      nudge();
    }
  }

  final void nudge() {
    post(NUDGE);
  }

  private void post(Task task) {
    inbox.add(task);
    if (residents.isClosed() && driver == null) {
      rejectPosted();
    } else {
      onPosted();
    }
  }

  void onPosted() {
    if (parked) {
      LockSupport.unpark(driver);
    }
  }

  private void rejectPosted() {
    inbox.drain(task -> {
      if (!(task instanceof Chore)) {
        SharedSchedulers.rejectAsClosed(task);
      }
    });
  }

  final @Nullable Thread driver() {
    return driver;
  }

  /** Makes this thread the driver. False if there is one. */
  final boolean acquire() {
    return DRIVER.compareAndSet(this, null, Thread.currentThread());
  }

  void release() {
    ready.trim();
    boolean closed = residents.isClosed();
    for (Task task; closed && (task = ready.poll()) != null; ) {
      inbox.add(task);
    }
    driver = null;
    if (residents.isClosed()) {
      rejectPosted();
    }
  }

  private void admit(Task task) {
    if (task instanceof Chore chore) {
      chore.perform();
    } else if (residents.isClosed()) {
      SharedSchedulers.rejectAsClosed(task);
    } else {
      ready.add(task);
    }
  }

  /** Moves what was posted, and the timers that are due at {@code now}, to the ready queue. */
  final void collect(long now) {
    if (!inbox.isEmpty()) {
      inbox.drain(admit);
    }
    for (Timer due; (due = timers.pollDue(now)) != null; ) {
      ready.add(due);
    }
  }

  /** Runs a few tasks, and stops early if anything is posted. False if none was ready. */
  final boolean runSome(Worker worker) {
    int left = virtual ? LONGEST_STRIDE : 1;
    long now = virtualNow;
    // A task that wakes a looper with no timers need not wait for the clock to be read.
    if (!virtual && !(ready.isEmpty() && timers.isEmpty())) {
      now = now();
      stride = now - strideStart < QUICK_STRIDE_NANOS ? Math.min(2 * stride, LONGEST_STRIDE) : 1;
      strideStart = now;
      left = stride;
      Flight.look();
    }
    collect(now);
    if (ready.isEmpty()) {
      return false;
    }
    // Among a few tasks, too few children complete in a row to be worth a batch.
    try (Siblings siblings = ready.size() > FEW_TASKS ? new Siblings(worker) : null) {
      do {
        requireNonNull(ready.poll()).run(worker);
        if (siblings != null && !siblings.isEmpty()) {
          siblings.leaveUnlessJoinedBy(ready.peek());
        }
      } while (--left > 0 && inbox.isEmpty() && !ready.isEmpty());
    }
    return true;
  }

  /** Whether a job is away on another dispatcher, or may just have come back. */
  final boolean isClockHeld() {
    // In this order: a job posts its return before it lets go of the clock.
    return clockHolds.get() != 0 || !inbox.isEmpty();
  }

  final void moveClockTo(long time) {
    virtualNow = Math.max(virtualNow, time);
  }

  /**
   * With nothing ready: waits for a post or the next timer, but no longer than {@code limit}. A
   * virtual clock goes no further than {@code horizon}.
   */
  final void idle(long limit, long horizon) {
    ready.trim();
    if (!virtual) {
      awaitPost(Math.min(limit, timers.nextDeadline() - now()));
    } else if (isClockHeld() || timers.isEmpty()) {
      awaitPost(limit);
    } else {
      moveClockTo(Math.min(timers.nextDeadline(), horizon));
    }
  }

  final void awaitPost(long nanos) {
    Flight.look();
    long start = System.nanoTime();
    long spin = spinPays ? Math.min(nanos, Threads.SPIN_NANOS) : 0;
    long waited = 0;
    while (inbox.isEmpty() && waited < spin) {
      for (int i = 0; i < Threads.SPINS_PER_LOOK; i++) {
        Thread.onSpinWait();
        if (!inbox.isEmpty()) {
          return;
        }
      }
      waited = System.nanoTime() - start;
    }
    if (inbox.isEmpty()) {
      parked = true;
      if (inbox.isEmpty()) {
        LockSupport.parkNanos(this, nanos - waited);
      }
      parked = false;
      Flight.look();
      spinPays = !inbox.isEmpty() && System.nanoTime() - start < 8 * Threads.SPIN_NANOS;
    }
  }
}
