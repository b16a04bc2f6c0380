package dev.costep.jobs;

import dev.costep.TimedOutException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Accounts for every failure and every body of one job tree. */
final class Ledger {
  /** A failure that the tree threw on purpose. */
  static final class Planted extends RuntimeException {
    /** A race ignores the failures of its losers. */
    final boolean mayBeIgnored;

    Planted(boolean mayBeIgnored) {
      super("planted", null, true, false);
      this.mayBeIgnored = mayBeIgnored;
    }
  }

  private final Queue<Planted> planted = new ConcurrentLinkedQueue<>();
  private final Queue<Throwable> delivered = new ConcurrentLinkedQueue<>();
  private final Queue<String> violations = new ConcurrentLinkedQueue<>();

  Planted plant(boolean mayBeIgnored) {
    var failure = new Planted(mayBeIgnored);
    planted.add(failure);
    return failure;
  }

  /** A caller or a handler has been given {@code failure}. */
  void deliver(Throwable failure) {
    delivered.add(failure);
  }

  /** Not an assertion, which the tree could catch or ignore. */
  void require(boolean holds, String rule) {
    if (!holds) {
      violations.add(rule);
    }
  }

  /** What went wrong, once the tree is complete. */
  List<String> audit() {
    var arrivals = new IdentityHashMap<Throwable, Integer>();
    for (Deque<Throwable> pending = new ArrayDeque<>(delivered); !pending.isEmpty(); ) {
      Throwable failure = pending.pop();
      // A cancellation is shared, and what is suppressed under it is reported by itself.
      if (!(failure instanceof CancellationException)
          && arrivals.merge(failure, 1, Integer::sum) == 1) {
        Collections.addAll(pending, failure.getSuppressed());
      }
    }
    arrivals.forEach((failure, count) -> {
      require(count == 1, "a failure arrived " + count + " times: " + failure);
      require(isExpected(failure), "an unexpected failure arrived: " + failure);
    });
    for (Planted failure : planted) {
      require(failure.mayBeIgnored || arrivals.containsKey(failure), "a failure was lost");
    }
    return List.copyOf(violations);
  }

  private static boolean isExpected(Throwable failure) {
    return failure instanceof Planted
        || failure instanceof TimedOutException
        || (failure instanceof CompletionException
            && failure.getCause() instanceof CancellationException);
  }
}
