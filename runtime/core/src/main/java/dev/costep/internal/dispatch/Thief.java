package dev.costep.internal.dispatch;

import dev.costep.internal.job.Flight;
import dev.costep.internal.job.Task;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Finds work for a lane that has none.
 *
 * <p>Moving a task between cores costs a few hundred nanoseconds, so work that its own lane is
 * getting through faster than that is left there. The thief then naps between looks, and takes the
 * work as soon as that lane stalls. It naps only while another lane is making progress.
 */
final class Thief {
  /** How long a woken task must have waited for its lane before it is worth moving. */
  private static final long PATIENCE_NANOS = 3_000;

  private static final long NAP_NANOS = 50_000;
  private static final long PETTY_HAUL_NANOS = 1_000;
  private static final int PETTY_HAULS_BEFORE_NAP = 8;

  private final Lane lane;
  private final Pool pool;

  private int firstVictim;
  private int handoversSeen;
  private @Nullable Lane lastVictim;
  private long lastTheft;
  private int pettyHauls;
  private long stalledProgress = -1;

  Thief(Lane lane) {
    this.lane = lane;
    this.pool = lane.pool;
  }

  /** Ends the lane's search with a task, or returns null if its thread should end. */
  @Nullable Task search() {
    backOffIfPetty();
    boolean napped = false;
    while (true) {
      Task task = look();
      if (task != null || (!napped && (task = spin()) != null)) {
        pool.stopSearching();
        return task;
      }
      napped = othersAreHandingOver() && nap();
      if (napped) {
        continue;
      }
      lane.newest.trim();
      lane.line.trim();
      lane.pinnedByItself.trim();
      if (!pool.rest(lane)) {
        return null;
      }
      Flight.look();
    }
  }

  private @Nullable Task look() {
    Task task = lane.takePosted();
    return task != null || (task = steal()) != null ? task : stealWoken();
  }

  private @Nullable Task spin() {
    boolean open = pool.handoff.open();
    Flight.look();
    long start = System.nanoTime();
    Task found = null;
    while (found == null && !pause(open) && System.nanoTime() - start < Threads.SPIN_NANOS) {
      found = look();
    }
    Task handed = open ? pool.handoff.close() : null;
    if (handed != null && found != null) {
      // Not the other way round: what was found may be pinned to this lane.
      lane.line.push(handed);
    }
    return found != null ? found : handed;
  }

  /** True as soon as a task is handed over. */
  private boolean pause(boolean open) {
    for (int i = 0; i < Threads.SPINS_PER_LOOK; i++) {
      if (open && pool.handoff.isFilled()) {
        return true;
      }
      Thread.onSpinWait();
    }
    return false;
  }

  private void backOffIfPetty() {
    Lane victim = lastVictim;
    lastVictim = null;
    pettyHauls =
        victim != null && System.nanoTime() - lastTheft < PETTY_HAUL_NANOS ? pettyHauls + 1 : 0;
    if (victim != null && pettyHauls >= PETTY_HAULS_BEFORE_NAP) {
      pettyHauls = 0;
      long before = progress(victim);
      if (before != stalledProgress && nap() && progress(victim) == before) {
        stalledProgress = before;
      }
    }
  }

  private static long progress(Lane victim) {
    return victim.newest.bottom() + victim.line.bottom() + 2L * victim.turns;
  }

  private @Nullable Task steal() {
    Lane[] lanes = pool.lanes();
    for (int i = 0; i < lanes.length; i++) {
      int index = (firstVictim + i) % lanes.length;
      Lane victim = lanes[index];
      Task task = victim.newest.steal(lane.newest);
      if (task != null || (task = victim.line.steal()) != null) {
        firstVictim = index;
        lastVictim = victim;
        lastTheft = System.nanoTime();
        return task;
      }
    }
    return null;
  }

  private @Nullable Task stealWoken() {
    for (Lane victim : pool.lanes()) {
      if (!victim.next.isEmpty()) {
        int handovers = victim.next.handovers;
        long start = System.nanoTime();
        while (System.nanoTime() - start < PATIENCE_NANOS) {
          Thread.onSpinWait();
        }
        Task task =
            !victim.next.isEmpty() && victim.next.handovers == handovers
                ? victim.next.steal()
                : null;
        if (task != null) {
          return task;
        }
      }
    }
    return null;
  }

  private boolean othersAreHandingOver() {
    int total = 0;
    for (Lane other : pool.lanes()) {
      total += other == lane ? 0 : other.next.handovers;
    }
    boolean changed = total != handoversSeen;
    handoversSeen = total;
    return changed;
  }

  /** False if another lane is napping already: one is enough to keep watch. */
  private boolean nap() {
    if (!pool.napping.compareAndSet(null, Thread.currentThread())) {
      return false;
    }
    if (pool.shared.isEmpty() && lane.pinned.isEmpty()) {
      Thread.interrupted();
      LockSupport.parkNanos(pool, NAP_NANOS);
    }
    pool.napping.set(null);
    return true;
  }
}
