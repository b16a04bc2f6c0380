package dev.costep.internal.job;

import dev.costep.TimedOutException;
import dev.costep.internal.Failure;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A scope that cancels itself at a deadline, and tells that from any other cancellation. */
final class TimedScope extends ScopeJob {
  private final Duration limit;
  private final Scopes.OnTimeout onTimeout;
  private volatile @Nullable Failure expiry;

  private final Alarm alarm =
      new Alarm() {
        @Override
        public void expire() {
          Failure cancellation = Failure.cancellation("The block ran out of time");
          expiry = cancellation;
          Cancelling.cancel(TimedScope.this, cancellation);
        }
      };

  TimedScope(BodyJob outer, Duration limit, Scopes.OnTimeout onTimeout) {
    super(outer, outer.settings, 0);
    this.limit = limit;
    this.onTimeout = onTimeout;
  }

  void arm(long nanos) {
    settings.scheduler().schedule(alarm, nanos);
  }

  @Override
  @Nullable Object conclude(Worker worker, @Nullable Object result) {
    alarm.claim(null);
    settings.scheduler().unschedule(alarm);
    Object concluded = super.conclude(worker, result);
    if (!(concluded instanceof Failure failure)) {
      return onTimeout == Scopes.OnTimeout.FALSE ? (Object) true : concluded;
    }
    return failure.isCancellation() && failure() == expiry
        ? timedOut(worker, outer, limit, onTimeout)
        : failure;
  }

  static @Nullable Object timedOut(
      Worker worker, BodyJob caller, Duration limit, Scopes.OnTimeout onTimeout) {
    Failure cancellation = caller.comingCancellation();
    if (cancellation != null) {
      return cancellation;
    }
    return switch (onTimeout) {
      case THROW -> worker.failed(new TimedOutException(limit), null);
      case NULL -> null;
      case FALSE -> false;
    };
  }
}
