package dev.costep.internal.dispatch;

import dev.costep.internal.Fields;
import dev.costep.internal.job.Intent;
import dev.costep.internal.job.Task;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * The task that a lane has just woken, and will run next unless a thief takes it.
 *
 * <p>Under an {@link Intent} the owner uses plain writes. Each side writes and then reads, with a
 * fence between, so at least one sees the other:
 *
 * <pre>
 * owner                           other thread
 * declares WAKE, reads who rests  starts to rest, reads the intent
 * declares PARK, reads thieves    counts itself a thief, reads the intent
 * </pre>
 */
final class WokenSlot {
  private static final VarHandle TASK = Fields.handle(MethodHandles.lookup(), "task", Task.class);
  private static final VarHandle THIEVES =
      Fields.handle(MethodHandles.lookup(), "thieves", int.class);

  final Intent intent = new Intent();
  private final StealQueue displaced;
  private volatile @Nullable Task task;
  private volatile int thieves;

  /** Written by the owner. A thief reads it, with no harm if it is stale. */
  int handovers;

  /** A task that loses its place here goes to {@code displaced}. */
  WokenSlot(StealQueue displaced) {
    this.displaced = displaced;
  }

  boolean isEmpty() {
    return task == null;
  }

  /** Read this before {@link #isEmpty}. */
  boolean mayBeComing() {
    return intent.is(Intent.WAKE);
  }

  /** For the owner. It is a fence. */
  void put(Task woken) {
    handovers++;
    Task earlier = (Task) TASK.getAndSet(this, woken);
    if (earlier != null) {
      displaced.push(earlier);
    }
  }

  void putAsIntended(Task woken) {
    if (task == null) {
      handovers++;
      TASK.setRelease(this, woken);
    } else {
      put(woken);
    }
  }

  /** For the owner. */
  @Nullable Task take() {
    return task == null ? null : (Task) TASK.getAndSet(this, (Task) null);
  }

  /** The same, or null if that would need an atomic operation. Ends the owner's intent. */
  @Nullable Task takeAsIntended() {
    Task woken = intent.is(Intent.PARK) && thieves == 0 ? task : null;
    if (woken != null) {
      TASK.setRelease(this, (Task) null);
    }
    intent.declare(Intent.NONE);
    return woken;
  }

  /** For any other thread. */
  @Nullable Task steal() {
    THIEVES.getAndAdd(this, 1);
    Task stolen = intent.is(Intent.PARK) ? null : take();
    THIEVES.getAndAdd(this, -1);
    return stolen;
  }
}
