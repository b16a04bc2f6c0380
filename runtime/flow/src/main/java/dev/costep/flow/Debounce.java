package dev.costep.flow;

import static dev.costep.Coroutines.yieldNow;

import dev.costep.Suspend;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import dev.costep.internal.flow.Wakeup;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Passes on a value once it has stood for its time. A new value moves the deadline, not a timer.
 */
record Debounce<T>(Source<T> source, ToLongFunction<? super T> nanos) implements Source<T> {
  @Override
  @Suspend
  public void run(Sink<T> out) {
    Feeder feeder = new Feeder();
    Pending<T> pending = new Pending<>(feeder.wakeup);
    Pace pace = new Pace();
    feeder.collect(
        source(),
        value -> {
          long time = nanos().applyAsLong(value);
          while (!pending.offer(value, Running.nanos(), time)) {
            pending.free.await();
          }
          if (pace.turnIsOver()) {
            yieldNow();
          }
        },
        () -> emitWhenDue(pending, feeder, out));
  }

  @Suspend
  static <T> void emitWhenDue(Pending<T> pending, Feeder feeder, Sink<T> out) throws Exception {
    while (true) {
      boolean ended = feeder.ended;
      long now = Running.nanos();
      T due = pending.take(now, ended && feeder.succeeded);
      if (due != null) {
        Running.checkActive();
        out.emit(due);
        pending.delivered();
      } else if (ended) {
        return;
      } else {
        long left = pending.timeLeft(now);
        if (left == Long.MAX_VALUE) {
          feeder.wakeup.await();
        } else if (left > 0) {
          feeder.wakeup.await(left);
        }
      }
    }
  }

  /** The value that waits for its time. The producer is held back while one is due. */
  static final class Pending<T> {
    final Wakeup free = new Wakeup();
    private final Wakeup sooner;

    // Guarded by this.
    private @Nullable T value;
    private long since;
    private long time;
    private boolean delivering;

    Pending(Wakeup sooner) {
      this.sooner = sooner;
    }

    boolean offer(T next, long now, long nextTime) {
      boolean isSooner;
      synchronized (this) {
        long left = timeLeft(now);
        // At the very deadline the newer value wins, unless the older was to pass at once.
        if (delivering || left < 0 || (value != null && time == 0)) {
          return false;
        }
        isSooner = nextTime < left;
        value = next;
        since = now;
        time = nextTime;
      }
      if (isSooner) {
        sooner.signal();
      }
      return true;
    }

    /** {@code Long.MAX_VALUE} if nothing will fall due. */
    synchronized long timeLeft(long now) {
      return value == null || time == Long.MAX_VALUE
          ? Long.MAX_VALUE
          : time - Math.max(0, now - since);
    }

    synchronized @Nullable T take(long now, boolean atOnce) {
      T due = atOnce || timeLeft(now) <= 0 ? value : null;
      if (due != null) {
        value = null;
        delivering = true;
      }
      return due;
    }

    void delivered() {
      synchronized (this) {
        delivering = false;
      }
      free.signal();
    }
  }
}
