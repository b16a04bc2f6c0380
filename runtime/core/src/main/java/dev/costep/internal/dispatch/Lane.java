package dev.costep.internal.dispatch;

import dev.costep.internal.Fields;
import dev.costep.internal.job.Flight;
import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Siblings;
import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One thread of a pool and its tasks. It prefers the task just woken, whose data is in its cache,
 * and then the newest child, which keeps a tree of jobs small. At intervals each other source gets
 * the first turn, so that none starves.
 */
final class Lane implements Runnable {
  private static final VarHandle NEXT = Fields.handle(MethodHandles.lookup(), "next", Task.class);
  private static final int FAIR_EVERY = 16;
  private static final int OLDEST_EVERY = 1024;
  private static final int SOURCES = 5;

  final Pool pool;
  final String name;

  /** New coroutines. */
  final StealQueue newest = new StealQueue();

  /** Those that yielded, or lost their place as the next: first in, first out. */
  final StealQueue line = new StealQueue();

  /** Tasks that only this lane may run. */
  final Queue<Task> pinned = new ConcurrentLinkedQueue<>();

  /** The same, from this lane's own thread. */
  final TaskRing pinnedByItself = new TaskRing();

  /** How many jobs need this very thread. */
  final AtomicInteger pins = new AtomicInteger();

  final Scheduler view;

  private volatile @Nullable Task next;

  // Written by this lane's thread. A thief reads the counts, with no harm if they are stale.
  private @Nullable Task again;
  int turns;
  int handovers;

  // Written under the pool's lock.
  volatile boolean isResting = true;
  boolean hasThread;
  @Nullable Thread thread;

  Lane(Pool pool, String name) {
    this.pool = pool;
    this.name = name;
    this.view = pool.pinnedTo(this);
  }

  /** Starts out searching. */
  @Override
  public void run() {
    Thief thief = new Thief(this);
    try (Worker worker = Worker.enter(pool)) {
      Siblings siblings = new Siblings(worker);
      while (runAll(thief.search(), worker, siblings)) {
        pool.startSearching();
      }
    }
  }

  /** A method of its own, so that no finished task stays on the stack of a resting thread. */
  private boolean runAll(@Nullable Task first, Worker worker, Siblings siblings) {
    if (first == null) {
      return false;
    }
    Task task = first;
    do {
      task.run(worker);
      if (!siblings.isEmpty()) {
        // Before a task is taken too, since their parent's handlers may block.
        siblings.leaveUnlessJoinedBy(newest.peek());
      }
      task = take();
      if (!siblings.isEmpty()) {
        siblings.leaveUnlessJoinedBy(task);
        task = task != null ? task : take();
      }
    } while (task != null);
    return true;
  }

  void runNext(Task task) {
    handovers++;
    Task displaced = (Task) NEXT.getAndSet(this, task);
    if (displaced != null) {
      line.push(displaced);
    }
  }

  /** Keeps a task that yields from thieves, if nothing else wants this thread. */
  boolean runAgainIfAlone(Task task) {
    if (hasStealableWork()
        || !pinnedByItself.isEmpty()
        || !pinned.isEmpty()
        || !pool.shared.isEmpty()) {
      return false;
    }
    again = task;
    return true;
  }

  boolean hasNext() {
    return next != null;
  }

  @Nullable Task takeNext() {
    return next == null ? null : (Task) NEXT.getAndSet(this, (Task) null);
  }

  boolean hasStealableWork() {
    return next != null || !newest.isEmpty() || !line.isEmpty();
  }

  @Nullable Task takePosted() {
    Task task = pinnedByItself.poll();
    return task != null || (task = pinned.poll()) != null ? task : pool.shared.poll();
  }

  private @Nullable Task take() {
    Task task = again;
    if (task != null) {
      again = null;
      return task;
    }
    if (++turns % FAIR_EVERY == 0 && (task = takeFairly()) != null) {
      return task;
    }
    if ((task = takeNext()) != null
        || (task = newest.pop()) != null
        || (task = takePosted()) != null) {
      return task;
    }
    return line.steal();
  }

  private @Nullable Task takeFairly() {
    if (turns % OLDEST_EVERY == 0) {
      Flight.look();
      return newest.steal();
    }
    Task task = null;
    for (int i = 0; i < SOURCES && task == null; i++) {
      task =
          switch (Math.floorMod(turns / FAIR_EVERY + i, SOURCES)) {
            case 0 -> pool.shared.poll();
            case 1 -> line.steal();
            case 2 -> pinned.poll();
            case 3 -> pinnedByItself.poll();
            default -> newest.pop();
          };
    }
    return task;
  }
}
