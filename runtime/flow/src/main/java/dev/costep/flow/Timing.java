package dev.costep.flow;

import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.yieldNow;
import static java.util.Objects.requireNonNull;

import dev.costep.Suspend;
import dev.costep.TimedOutException;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import dev.costep.internal.flow.Wakeup;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Operators that watch the clock with one coroutine for the whole flow. */
final class Timing {
  private Timing() {}

  record Sample<T>(Source<T> source, long period) implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) {
      AtomicReference<@Nullable T> latest = new AtomicReference<>();
      Feeder feeder = new Feeder();
      Pace pace = new Pace();
      feeder.collect(
          source(),
          value -> {
            if (latest.getAndSet(value) == null) {
              feeder.wakeup.signal();
            }
            if (pace.turnIsOver()) {
              yieldNow();
            }
          },
          () -> tick(latest, feeder, out));
    }

    /** Sets no timer while there is nothing to sample. */
    @Suspend
    void tick(AtomicReference<@Nullable T> latest, Feeder feeder, Sink<T> out) throws Exception {
      long lastTick = Running.nanos();
      while (!feeder.ended) {
        boolean isIdle = latest.get() == null;
        long wait = period() - (Running.nanos() - lastTick);
        if (isIdle) {
          feeder.wakeup.await();
          long idle = Running.nanos() - lastTick;
          lastTick += idle == 0 ? 0 : (idle - 1) / period() * period();
        } else if (wait > 0) {
          feeder.wakeup.await(wait);
        } else {
          lastTick += period() - wait / period() * period();
          Running.checkActive();
          out.emit(requireNonNull(latest.getAndSet(null)));
        }
      }
    }
  }

  record TimeLimit<T>(Source<T> source, Duration limit, long nanos) implements Source<T> {
    /** In place of a time, while the collector has the value. */
    static final long NOT_WAITING = Long.MIN_VALUE;

    @Override
    @Suspend
    public void run(Sink<T> out) {
      AtomicLong waitingSince = new AtomicLong(Running.nanos());
      Wakeup resumed = new Wakeup();
      Cutoff cutoff = new Cutoff();
      new Feeder(null, cutoff::cut)
          .run(
              () -> watch(waitingSince, resumed),
              () ->
                  cutoff.collect(
                      source(),
                      value -> {
                        waitingSince.setRelease(NOT_WAITING);
                        try {
                          out.emit(value);
                        } finally {
                          waitingSince.set(Running.nanos());
                          resumed.signal();
                        }
                      }));
    }

    @Suspend
    void watch(AtomicLong waitingSince, Wakeup resumed) {
      while (true) {
        long now = Running.nanos();
        long since = waitingSince.get();
        if (since == NOT_WAITING) {
          resumed.await();
        } else if (now - since < nanos()) {
          delay(Duration.ofNanos(nanos() - Math.max(0, now - since)));
        } else {
          throw new TimedOutException(limit());
        }
      }
    }
  }
}
