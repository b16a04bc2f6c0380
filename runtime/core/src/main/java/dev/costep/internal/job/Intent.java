package dev.costep.internal.job;

import dev.costep.internal.Fields;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * What a worker is about to do, for other threads of its pool to read.
 *
 * <p>It is declared just before a compare-and-set that the worker needs anyway. That serves as the
 * fence between this write and the pool's later reads, so handing a thread from one coroutine to
 * the next needs no atomic operation of its own. No user code runs while one is declared.
 */
public final class Intent {
  public static final int NONE = 0;

  /** It may wake a task, so an idle thread must not count on being told. */
  public static final int WAKE = 1;

  /** It may take the task that it woke, so a thief must leave that alone. */
  public static final int PARK = 2;

  private static final VarHandle STATE = Fields.handle(MethodHandles.lookup(), "state", int.class);

  private volatile int state;

  public Intent() {}

  public void declare(int intent) {
    STATE.setRelease(this, intent);
  }

  public boolean is(int intent) {
    return state == intent;
  }
}
