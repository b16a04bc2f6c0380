package dev.costep.internal.wait;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.Scopes;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import dev.costep.spi.Frame;
import dev.costep.spi.Invoker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * Maps items in one scope with a bounded number of coroutines, each taking one item after another.
 */
public final class ConcurrentMapper<T extends @Nullable Object> extends Invoker {
  /** Calls the user's function on one item, and returns an outcome. */
  public interface Call<T extends @Nullable Object> {
    @Nullable Object on(Carrier carrier, T item);
  }

  private final Call<T> call;
  private final int limit;

  // Guarded by this.
  private final Iterator<? extends T> items;
  private final @Nullable List<@Nullable Object> results;

  private ConcurrentMapper(Iterable<? extends T> items, int limit, Call<T> call, boolean collects) {
    this.items = items.iterator();
    this.limit = limit;
    this.call = call;
    this.results = collects ? new ArrayList<>() : null;
  }

  /** Gives the list of results if {@code collects}, else null. */
  public static <T extends @Nullable Object> @Nullable Object run(
      Worker worker, Iterable<? extends T> items, int limit, Call<T> call, boolean collects) {
    if (limit < 1) {
      throw new IllegalArgumentException("The limit must be at least 1, but was " + limit);
    }
    return Scopes.plain(
        worker,
        new ConcurrentMapper<>(requireNonNull(items, "The items are null"), limit, call, collects));
  }

  /** The scope's body. The caller gets its result only once the children have filled that in. */
  @Override
  public @Nullable Object invoke(Carrier carrier, Object self) {
    BodyJob scope = ((Worker) carrier).scope();
    for (int i = 0; i < limit; i++) {
      if (scope.isCancelled()) {
        return scope.cancellation();
      }
      Lane lane = new Lane(scope);
      if (!lane.take()) {
        break;
      }
      Launcher.launch(scope, scope.settings, lane, 0);
    }
    return results == null ? null : Collections.unmodifiableList(results);
  }

  private final class Lane extends Frame {
    private final BodyJob scope;
    private @Nullable T item;
    private int index;

    Lane(BodyJob scope) {
      this.scope = scope;
    }

    boolean take() {
      synchronized (ConcurrentMapper.this) {
        if (!items.hasNext()) {
          return false;
        }
        item = items.next();
        if (results != null) {
          index = results.size();
          results.add(null);
        }
        return true;
      }
    }

    private boolean storeAndTake(@Nullable Object result) {
      synchronized (ConcurrentMapper.this) {
        if (results != null) {
          results.set(index, result);
        }
        return take();
      }
    }

    @Override
    protected @Nullable Object resume(Carrier carrier, @Nullable Object given) {
      Worker worker = (Worker) carrier;
      Object outcome = step() == 0 ? callOnItem(worker) : given;
      while (!worker.suspended()) {
        if (outcome instanceof Failure failure) {
          // A call that cancelled itself would leave a hole in the results.
          return failure.isCancellation() && scope.comingCancellation() == null
              ? worker.failed(new CompletionException("A call was cancelled", failure.error), null)
              : failure;
        }
        if (!storeAndTake(worker.boxed(outcome))) {
          return null;
        }
        outcome = callOnItem(worker);
      }
      return worker.suspend(this, 1, outcome);
    }

    @SuppressWarnings("NullAway") // Null only where T allows it.
    private @Nullable Object callOnItem(Worker worker) {
      T taken = item;
      item = null;
      try {
        Failure cancellation = worker.cancellation();
        return cancellation != null ? cancellation : call.on(worker, taken);
      } catch (Throwable thrown) {
        return worker.failed(thrown, null);
      }
    }
  }
}
