package dev.costep.internal.dispatch;

import dev.costep.internal.job.Task;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Where one spinning thread is handed a task. That moves one cache line between the cores, and a
 * queue moves several.
 *
 * <pre>
 * null    nobody is here
 * OPEN    one thread is, and will close it
 * a task  which that thread must run
 * </pre>
 */
final class Handoff {
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(Object[].class);
  private static final Object OPEN = new Object();

  /** The others keep it on a cache line of its own. */
  private static final int MIDDLE = 16;

  private final @Nullable Object[] slots = new Object[2 * MIDDLE];

  /** False if another thread is here. */
  boolean open() {
    return SLOT.compareAndSet(slots, MIDDLE, (Object) null, OPEN);
  }

  /** False unless a thread is here with no task yet. */
  boolean offer(Task task) {
    return SLOT.compareAndSet(slots, MIDDLE, OPEN, (Object) task);
  }

  /** For the thread that opened this. */
  boolean isFilled() {
    return (Object) SLOT.getAcquire(slots, MIDDLE) != OPEN;
  }

  /** For that thread: leaves, with the task if it was handed one. */
  @Nullable Task close() {
    if (!isFilled() && SLOT.compareAndSet(slots, MIDDLE, OPEN, (Object) null)) {
      return null;
    }
    // Nobody else changes a filled slot, so the task can be fetched while this write is under way.
    Task task = (Task) (Object) SLOT.getAcquire(slots, MIDDLE);
    SLOT.setRelease(slots, MIDDLE, (Object) null);
    return task;
  }
}
