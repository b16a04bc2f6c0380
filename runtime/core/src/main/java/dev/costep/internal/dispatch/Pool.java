package dev.costep.internal.dispatch;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.job.Residents;
import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Settings;
import dev.costep.internal.job.Task;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share work by stealing. {@link Lane} chooses among one thread's own tasks and {@link
 * Thief} finds others'; this class decides when threads sleep and wake.
 *
 * <p>A lane is running, searching or resting. Whoever adds work wakes a lane unless one is
 * searching; a lane that stops searching looks once more. Each writes before it reads, so work is
 * never left behind while every free thread rests.
 */
public final class Pool extends RealTimeScheduler {
  private static final AtomicInteger FIXED_POOLS = new AtomicInteger();

  /** Work from threads that are not this pool's. */
  final Queue<Task> shared = new ConcurrentLinkedQueue<>();

  /** The way round that queue, while a lane is spinning. */
  final Handoff handoff = new Handoff();

  /** The searching lane that is between two looks at busy ones, if any. */
  final AtomicReference<@Nullable Thread> napping = new AtomicReference<>();

  private final String name;
  private final boolean mayBlock;
  private final @Nullable Residents residents;
  private final AtomicInteger searching = new AtomicInteger();

  // Written under the lock of resting.
  private final Deque<Lane> resting = new ArrayDeque<>();
  private volatile Lane[] lanes = {};

  /** Resting lanes, and those not made yet. */
  private volatile int spare;

  private Pool(String name, int threads, boolean mayBlock, boolean closable) {
    this.name = name;
    this.spare = threads;
    this.mayBlock = mayBlock;
    this.residents = closable ? new Residents(this::endThreadsIfClosed) : null;
  }

  /** One whose threads stay until it is closed. */
  public static Pool fixed(int threads) {
    return new Pool("costep-pool" + FIXED_POOLS.incrementAndGet(), threads, false, true);
  }

  /** One that is never closed, and whose threads end when idle. */
  static Pool shared(String name, int threads, boolean mayBlock) {
    return new Pool(name, threads, mayBlock, false);
  }

  private @Nullable Lane currentLane() {
    return Thread.currentThread() instanceof LaneThread thread && thread.lane.pool == this
        ? thread.lane
        : null;
  }

  @Override
  public void dispatch(Task task) {
    Lane lane = currentLane();
    if (lane == null) {
      share(task);
    } else {
      lane.next.put(task);
      signal();
    }
  }

  @Override
  protected void dispatchAsIntended(Task task) {
    requireNonNull(currentLane()).next.putAsIntended(task);
    signal();
  }

  @Override
  public void spawn(Task task) {
    Lane lane = currentLane();
    if (lane == null || isClosed()) {
      share(task);
    } else {
      lane.newest.push(task);
      signal();
    }
  }

  @Override
  public void dispatchBehind(Task task) {
    Lane lane = currentLane();
    if (lane == null) {
      share(task);
    } else {
      lane.line.push(task);
      signal();
    }
  }

  @Override
  protected void requeue(Task task) {
    if (!requireNonNull(currentLane()).runAgainIfAlone(task)) {
      dispatchBehind(task);
    }
  }

  @Override
  protected boolean takesOver(Scheduler previous) {
    if (previous == this) {
      return true;
    }
    Lane lane = currentLane();
    return lane != null && previous == lane.view;
  }

  private void share(Task task) {
    if (isClosed()) {
      SharedSchedulers.rejectAsClosed(task);
      return;
    }
    if (handoff.offer(task)) {
      return;
    }
    // If the pool closes now, the signal starts a thread again for this one task.
    shared.add(task);
    signal();
    LockSupport.unpark(napping.get());
  }

  @Override
  public @Nullable Residents residents() {
    return residents;
  }

  @Override
  public boolean mayBlock() {
    return mayBlock;
  }

  @Override
  public Scheduler pin() {
    Lane current = currentLane();
    if (current != null) {
      current.pins.incrementAndGet();
      return current.view;
    }
    synchronized (resting) {
      if (lanes.length == 0) {
        resting.push(addLane());
      }
      lanes[0].pins.incrementAndGet();
      return lanes[0].view;
    }
  }

  /** The view that runs tasks on {@code lane} alone. */
  Scheduler pinnedTo(Lane lane) {
    return new SchedulerView(this) {
      @Override
      public void dispatch(Task task) {
        if (currentLane() == lane) {
          lane.pinnedByItself.add(task);
        } else {
          lane.pinned.add(task);
          wake(lane);
        }
      }

      @Override
      protected boolean takesOver(Scheduler previous) {
        return previous == this || (previous == Pool.this && currentLane() == lane);
      }

      @Override
      public void unpin() {
        if (lane.pins.decrementAndGet() == 0 && lane.isResting) {
          synchronized (resting) {
            // Its keep-alive time may be up.
            LockSupport.unpark(lane.thread);
          }
        }
      }
    };
  }

  Lane[] lanes() {
    return lanes;
  }

  private boolean isClosed() {
    return residents != null && residents.isClosed();
  }

  private void signal() {
    if (spare > 0 && searching.get() == 0) {
      wakeAny();
    }
  }

  private void wakeAny() {
    synchronized (resting) {
      if (spare > 0 && searching.get() == 0) {
        rouse(resting.isEmpty() ? addLane() : resting.pop());
      }
    }
  }

  private void wake(Lane lane) {
    if (lane.isResting) {
      synchronized (resting) {
        if (resting.remove(lane)) {
          rouse(lane);
        }
      }
    } else {
      LockSupport.unpark(napping.get());
    }
  }

  private Lane addLane() {
    Lane lane = new Lane(this, name + "-" + (lanes.length + 1));
    Lane[] more = Arrays.copyOf(lanes, lanes.length + 1);
    more[lanes.length] = lane;
    lanes = more;
    return lane;
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Under the lock.
  private void rouse(Lane lane) {
    searching.incrementAndGet();
    spare--;
    lane.isResting = false;
    if (lane.hasThread) {
      LockSupport.unpark(lane.thread);
      return;
    }
    try {
      Thread thread = Threads.daemon(new LaneThread(lane));
      thread.start();
      lane.thread = thread;
      lane.hasThread = true;
    } catch (OutOfMemoryError noMoreThreads) {
      // The work stays queued for the threads that there are, and the next signal tries again.
      lane.isResting = true;
      spare++;
      resting.addLast(lane);
      searching.decrementAndGet();
      Settings.NONE.report(noMoreThreads);
    }
  }

  void startSearching() {
    searching.incrementAndGet();
  }

  void stopSearching() {
    if (searching.decrementAndGet() == 0 && spare > 0 && hasWork()) {
      wakeAny();
    }
  }

  private boolean hasWork() {
    for (Lane lane : lanes) {
      if (lane.next.mayBeComing() || lane.hasStealableWork()) {
        return true;
      }
    }
    return !shared.isEmpty();
  }

  /** Parks a searching lane until it is to search again. False if its thread should end. */
  @SuppressWarnings("NonAtomicVolatileUpdate") // Under the lock.
  boolean rest(Lane lane) {
    synchronized (resting) {
      resting.push(lane);
      lane.isResting = true;
      spare++;
    }
    stopSearching();
    if (!lane.pinned.isEmpty()) {
      wake(lane);
    }
    long start = System.nanoTime();
    while (lane.isResting) {
      long left =
          residents == null
              ? Threads.KEEP_ALIVE_NANOS - (System.nanoTime() - start)
              : Long.MAX_VALUE;
      if (left <= 0 || isClosed()) {
        synchronized (resting) {
          if (lane.isResting && (lane.pins.get() == 0 || isClosed())) {
            lane.hasThread = false;
            return false;
          }
        }
        left = Long.MAX_VALUE;
      }
      Thread.interrupted();
      if (lane.isResting) {
        LockSupport.parkNanos(this, left);
      }
    }
    return true;
  }

  private void endThreadsIfClosed() {
    if (isClosed()) {
      threads().forEach(LockSupport::unpark);
    }
  }

  private List<Thread> threads() {
    List<Thread> threads = new ArrayList<>();
    synchronized (resting) {
      for (Lane lane : lanes) {
        if (lane.thread != null) {
          threads.add(lane.thread);
        }
      }
    }
    return threads;
  }

  /** Waits out an interrupt, and then restores it. */
  public void close() {
    requireNonNull(residents).close();
    if (currentLane() != null || residents.waitsForThisThread()) {
      return;
    }
    residents.awaitClosed(Long.MAX_VALUE);
    boolean interrupted = Thread.interrupted();
    for (Thread thread : threads()) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static final class LaneThread extends Thread {
    final Lane lane;

    LaneThread(Lane lane) {
      super(null, lane, lane.name, 0, false);
      this.lane = lane;
    }
  }
}
