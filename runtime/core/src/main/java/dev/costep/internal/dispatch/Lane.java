package dev.costep.internal.dispatch;

import dev.costep.internal.job.Flight;
import dev.costep.internal.job.Intent;
import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Siblings;
import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;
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

  final WokenSlot next = new WokenSlot(line);

  // Written by this lane's thread. A thief reads the count, with no harm if it is stale.
  private @Nullable Task again;
  int turns;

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
    try (Worker worker = Worker.enter(pool, next.intent)) {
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
      if (siblings.isEmpty()
          && (turns + 1) % FAIR_EVERY != 0
          && (task = next.takeAsIntended()) != null) {
        turns++;
      } else {
        next.intent.declare(Intent.NONE);
        task = takeAfter(siblings);
      }
    } while (task != null);
    return true;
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

  boolean hasStealableWork() {
    return !next.isEmpty() || !newest.isEmpty() || !line.isEmpty();
  }

  @Nullable Task takePosted() {
    Task task = pinnedByItself.poll();
    return task != null || (task = pinned.poll()) != null ? task : pool.shared.poll();
  }

  private @Nullable Task takeAfter(Siblings siblings) {
    if (siblings.isEmpty()) {
      return take();
    }
    // Before a task is taken too, since their parent's handlers may block.
    siblings.leaveUnlessJoinedBy(newest.peek());
    Task task = take();
    siblings.leaveUnlessJoinedBy(task);
    return task != null ? task : take();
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
    if ((task = next.take()) != null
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
