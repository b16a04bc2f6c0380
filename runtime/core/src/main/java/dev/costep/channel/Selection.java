package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.DisposableHandle;
import dev.costep.internal.StackRoom;
import dev.costep.internal.Then;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One select that has to wait.
 *
 * <p>A select locks all its channels, in order of rank, and polls its clauses. If none is ready it
 * joins every channel's queue before it unlocks. So it never has to claim a partner while it can be
 * claimed itself, and from then on one compare-and-set on this wait picks the winner.
 */
final class Selection extends Wait {
  /** The outcome of this wait, unless it is cancelled. */
  record Win(EventClause<?, ?> clause, Object event) {}

  /** By clause. Only the selecting coroutine touches it. */
  private final @Nullable DisposableHandle[] watches;

  private Selection(BodyJob job, int clauses) {
    super(job);
    watches = new DisposableHandle[clauses];
  }

  BodyJob job() {
    return job;
  }

  /** Selects among {@code given}, which nothing else changes during this call. */
  static @Nullable Object run(Worker worker, Object[] given) {
    Conduit[] conduits = conduitsOf(given);
    BodyJob job = worker.job();
    if (job.isCancelled()) {
      return job.cancellation();
    }
    StackRoom.require();
    Selection selection = null;
    Object event = null;
    int unready = 0;
    int locked = 0;
    try {
      for (; locked < conduits.length; locked++) {
        conduits[locked].lock();
      }
      while (unready < given.length && (event = clause(given, unready).poll()) == null) {
        unready++;
      }
      if (event == null) {
        selection = new Selection(job, given.length);
        selection.watch(given, true);
      }
    } finally {
      while (locked > 0) {
        conduits[--locked].unlock();
      }
    }
    for (int i = 0; i < unready; i++) {
      clause(given, i).start();
    }
    if (event != null) {
      return clause(given, unready).react(worker, event);
    }
    requireNonNull(selection).watch(given, false);
    return new React().after(worker, worker.park(selection));
  }

  private void watch(Object[] given, boolean channels) {
    for (int i = 0; i < given.length; i++) {
      if ((given[i] instanceof ChannelClause) == channels) {
        watches[i] = clause(given, i).watch(this);
      }
    }
  }

  @Override
  protected @Nullable Object finish(Worker worker, @Nullable Object outcome) {
    for (DisposableHandle watch : watches) {
      requireNonNull(watch).dispose();
    }
    return outcome;
  }

  private static EventClause<?, ?> clause(Object[] given, int index) {
    return (EventClause<?, ?>) given[index];
  }

  /** Checks the clauses, and returns their channels by rank, each once. */
  private static Conduit[] conduitsOf(Object[] given) {
    if (given.length == 0) {
      throw new IllegalArgumentException("select needs at least one clause");
    }
    Conduit[] found = new Conduit[given.length];
    int count = 0;
    boolean ascending = true;
    for (Object each : given) {
      if (requireNonNull(each, "A clause is null") instanceof ChannelClause<?, ?> clause) {
        ascending &= count == 0 || found[count - 1].rank < clause.conduit.rank;
        found[count++] = clause.conduit;
      }
    }
    if (!ascending) {
      count = sortDistinct(found, count);
    }
    return count == found.length ? found : Arrays.copyOf(found, count);
  }

  private static int sortDistinct(Conduit[] conduits, int count) {
    Arrays.sort(conduits, 0, count, (one, other) -> Long.compare(one.rank, other.rank));
    int distinct = 1;
    for (int i = 1; i < count; i++) {
      if (conduits[i] != conduits[distinct - 1]) {
        conduits[distinct++] = conduits[i];
      }
    }
    return distinct;
  }

  /** Calls the winner's lambda, which may suspend and so cannot run in {@link #finish}. */
  private static final class React extends Then {
    @Override
    protected @Nullable Object resume(Carrier carrier, @Nullable Object outcome) {
      return outcome instanceof Win win ? win.clause.react((Worker) carrier, win.event) : outcome;
    }
  }
}
