package dev.costep.internal.dispatch;

import dev.costep.internal.job.Task;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A Chase-Lev deque. One thread pushes and pops at the bottom; any thread steals from the top. The
 * only race, for the last task, is settled by a compare-and-set on the top.
 */
final class StealQueue {
  private static final VarHandle END = MethodHandles.arrayElementVarHandle(long[].class);
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(Task[].class);
  private static final int SMALLEST = 64;
  private static final int KEPT = 1 << 14;

  // Far apart in one array, so that neither shares a cache line with anything.
  private static final int TOP = 8;
  private static final int BOTTOM = 16;
  private final long[] ends = new long[24];

  private volatile @Nullable Task[] tasks = new Task[SMALLEST];

  /** The owner's. Whether an old array may have been copied with tasks that were then stolen. */
  private boolean grew;

  private long top() {
    return (long) END.getVolatile(ends, TOP);
  }

  long bottom() {
    return (long) END.getVolatile(ends, BOTTOM);
  }

  boolean isEmpty() {
    return top() >= bottom();
  }

  /** For the owner. Ends in a volatile write, so a later read of who is idle cannot pass it. */
  void push(Task task) {
    long bottom = ends[BOTTOM];
    @Nullable Task[] ring = tasks;
    if (bottom - top() >= ring.length) {
      ring = grow(ring, bottom);
    }
    ring[(int) bottom & (ring.length - 1)] = task;
    END.setVolatile(ends, BOTTOM, bottom + 1);
  }

  /** For the owner: the newest task. */
  @Nullable Task pop() {
    long last = ends[BOTTOM] - 1;
    if (last < top()) {
      return null;
    }
    END.setVolatile(ends, BOTTOM, last);
    long top = top();
    boolean mine = top < last;
    if (!mine) {
      mine = top == last && END.compareAndSet(ends, TOP, top, top + 1);
      END.setRelease(ends, BOTTOM, last + 1);
    }
    if (!mine) {
      return null;
    }
    @Nullable Task[] ring = tasks;
    int index = (int) last & (ring.length - 1);
    Task task = ring[index];
    ring[index] = null;
    return task;
  }

  /** For any thread: the oldest task. */
  @Nullable Task steal() {
    for (long top = top(); top < bottom(); top = top()) {
      @Nullable Task[] ring = tasks;
      int index = (int) top & (ring.length - 1);
      Task task = (Task) SLOT.getAcquire(ring, index);
      if (END.compareAndSet(ends, TOP, top, top + 1)) {
        // The owner may have filled the slot again, though never with this task.
        SLOT.compareAndSet(ring, index, task, (Task) null);
        return task;
      }
    }
    return null;
  }

  /** For the owner, when this is empty: lets go of a big array and of stale references. */
  void trim() {
    if (grew) {
      grew = false;
      tasks = new Task[Math.min(tasks.length, KEPT)];
    }
  }

  private @Nullable Task[] grow(@Nullable Task[] ring, long bottom) {
    @Nullable Task[] bigger = new Task[2 * ring.length];
    for (long i = top(); i < bottom; i++) {
      bigger[(int) i & (bigger.length - 1)] = ring[(int) i & (ring.length - 1)];
    }
    grew = true;
    tasks = bigger;
    return bigger;
  }
}
