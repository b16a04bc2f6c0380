package dev.costep.internal.wait;

import dev.costep.internal.Failure;
import dev.costep.internal.Then;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Cancelling;
import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.Scopes;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import dev.costep.spi.Frame;
import dev.costep.spi.Invoker;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs blocks side by side in one scope, which the first success cancels. */
public final class Race extends Then {
  // Guarded by this.
  private boolean won;
  private @Nullable Object result;
  private final List<Failure> failures = new ArrayList<>();

  private Race() {}

  public static @Nullable Object run(Worker worker, List<Invoker> blocks) {
    if (blocks.isEmpty()) {
      throw new IllegalArgumentException("race needs at least one block");
    }
    Race race = new Race();
    Invoker launchAll =
        new Invoker() {
          @Override
          public @Nullable Object invoke(Carrier carrier, Object self) {
            BodyJob scope = ((Worker) carrier).scope();
            for (Invoker block : blocks) {
              Launcher.launch(scope, scope.settings, race.new Racer(scope, block), 0);
            }
            return null;
          }
        };
    return race.after(worker, Scopes.plain(worker, launchAll));
  }

  /** Every racer has ended. */
  @Override
  protected synchronized @Nullable Object resume(Carrier carrier, @Nullable Object scopeOutcome) {
    if (Failure.isFault(scopeOutcome)) {
      return scopeOutcome;
    }
    if (won) {
      return result;
    }
    Worker worker = (Worker) carrier;
    Failure cancellation = worker.job().comingCancellation();
    if (cancellation != null) {
      return cancellation;
    }
    Failure first = null;
    for (Failure failure : failures) {
      first = first == null ? failure : Failure.afterCleanUp(first, failure.error);
    }
    if (first == null) {
      return scopeOutcome;
    }
    return first.isCancellation() ? Waits.foreignCancellation(worker, first.error) : first;
  }

  /** True for the first success. */
  private synchronized boolean record(@Nullable Object outcome) {
    if (outcome instanceof Failure failure) {
      failures.add(failure);
      return false;
    }
    if (won) {
      return false;
    }
    won = true;
    result = outcome;
    return true;
  }

  /** Runs one block in a scope of its own, so that its failure stops here. */
  private final class Racer extends Frame {
    private final BodyJob scope;
    private final Invoker block;

    Racer(BodyJob scope, Invoker block) {
      this.scope = scope;
      this.block = block;
    }

    @Override
    protected @Nullable Object resume(Carrier carrier, @Nullable Object given) {
      Object outcome = step() == 0 ? Scopes.plain((Worker) carrier, block) : given;
      if (carrier.suspended()) {
        return carrier.suspend(this, 1, outcome);
      }
      if (record(carrier.boxed(outcome))) {
        Cancelling.cancel(scope, Failure.cancellation("Another block won the race"));
      }
      return null;
    }
  }
}
