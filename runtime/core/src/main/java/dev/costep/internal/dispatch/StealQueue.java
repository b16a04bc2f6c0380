package dev.costep.internal.dispatch;

import dev.costep.internal.job.Task;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A Chase-Lev deque. One thread pushes and pops at the bottom; any thread steals from the top, and
 * from a deep queue takes many tasks at once.
 *
 * <p>A thief claims its haul by a compare-and-set on the top, having sized it from a bottom that
 * may be stale. So the owner pops only what no such haul could reach. Otherwise it steals the
 * oldest task, which moves the top and makes those thieves look again.
 */
final class StealQueue {
  private static final VarHandle END = MethodHandles.arrayElementVarHandle(long[].class);
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(Task[].class);
  private static final int SMALLEST = 64;
  private static final int KEPT = 1 << 14;
  private static final int DEEP = 128;
  private static final int LARGEST_HAUL = 1024;

  // Far apart in one array, so that neither shares a cache line with anything.
  private static final int TOP = 8;
  private static final int BOTTOM = 16;

  /** The owner's. No thief that has seen the present top has seen a higher bottom. */
  private static final int HIGHEST = BOTTOM + 1;

  private final long[] ends = new long[26];

  /** From this many tasks, a thief takes more than one. */
  private final int deep;

  /** A slot is free once it is null, which is a little after a thief has claimed it. */
  private volatile @Nullable Task[] tasks;

  /** The owner's. Whether an old array may have been copied with tasks that were then stolen. */
  private boolean grew;

  StealQueue() {
    this(SMALLEST, DEEP);
  }

  /** Small enough for a test to reach every path. */
  StealQueue(int slots, int deep) {
    this.tasks = new Task[slots];
    this.deep = deep;
  }

  private long top() {
    return (long) END.getVolatile(ends, TOP);
  }

  long bottom() {
    return (long) END.getVolatile(ends, BOTTOM);
  }

  boolean isEmpty() {
    return top() >= bottom();
  }

  private int haul(long size) {
    return size < deep ? 1 : (int) Math.min(size / 2, LARGEST_HAUL);
  }

  /** For the owner. Ends in a volatile write, so a later read of who is idle cannot pass it. */
  void push(Task task) {
    long bottom = ends[BOTTOM];
    put(bottom, task);
    publish(bottom + 1);
  }

  private void put(long index, Task task) {
    @Nullable Task[] ring = tasks;
    if (SLOT.getAcquire(ring, slot(ring, index)) != null) {
      ring = grow(ring, index);
    }
    ring[slot(ring, index)] = task;
  }

  private void publish(long bottom) {
    ends[HIGHEST] = Math.max(ends[HIGHEST], bottom);
    END.setVolatile(ends, BOTTOM, bottom);
  }

  /** For the owner: the newest task, or null. Only a hint, since a thief may be taking it. */
  @Nullable Task peek() {
    @Nullable Task[] ring = tasks;
    return isEmpty() ? null : ring[slot(ring, ends[BOTTOM] - 1)];
  }

  /** For the owner: the newest task, or now and then the oldest. */
  @Nullable Task pop() {
    long last = ends[BOTTOM] - 1;
    if (last < top()) {
      return null;
    }
    END.setVolatile(ends, BOTTOM, last);
    long top = top();
    if (last >= top + haul(ends[HIGHEST] - top)) {
      return remove(tasks, last);
    }
    END.setRelease(ends, BOTTOM, last + 1);
    Task oldest = steal();
    ends[HIGHEST] = last + 1;
    return oldest;
  }

  /** For any thread: the oldest task. */
  @Nullable Task steal() {
    return steal(null);
  }

  /** For the owner of {@code rest}: the oldest task, and there any others that come with it. */
  @Nullable Task steal(@Nullable StealQueue rest) {
    long size;
    for (long top = top(); (size = bottom() - top) > 0; top = top()) {
      @Nullable Task[] ring = tasks;
      int haul = rest == null ? 1 : haul(size);
      if (END.compareAndSet(ends, TOP, top, top + haul)) {
        if (rest != null && haul > 1) {
          rest.takeOver(ring, top + 1, top + haul);
        }
        return remove(ring, top);
      }
    }
    return null;
  }

  @SuppressWarnings("NullAway") // A claimed slot holds its task.
  private void takeOver(@Nullable Task[] ring, long from, long to) {
    long bottom = ends[BOTTOM];
    for (long index = from; index < to; index++) {
      put(bottom++, remove(ring, index));
    }
    publish(bottom);
  }

  private static @Nullable Task remove(@Nullable Task[] ring, long index) {
    Task task = ring[slot(ring, index)];
    SLOT.setRelease(ring, slot(ring, index), (Task) null);
    return task;
  }

  private static int slot(@Nullable Task[] ring, long index) {
    return (int) index & (ring.length - 1);
  }

  /** For the owner, when this is empty: lets go of a big array and of stale references. */
  void trim() {
    if (grew) {
      grew = false;
      tasks = new Task[Math.min(tasks.length, KEPT)];
    }
  }

  private @Nullable Task[] grow(@Nullable Task[] ring, long bottom) {
    long top = top();
    @Nullable Task[] next =
        new Task[2 * (bottom - top) > ring.length ? 2 * ring.length : ring.length];
    for (long i = top; i < bottom; i++) {
      next[slot(next, i)] = ring[slot(ring, i)];
    }
    grew = true;
    tasks = next;
    return next;
  }
}
