package dev.costep.channel;

import dev.costep.DisposableHandle;
import dev.costep.internal.Failure;
import dev.costep.internal.job.Worker;
import org.jspecify.annotations.Nullable;

/** What a {@link Selection} needs from a clause. */
abstract non-sealed class EventClause<R extends @Nullable Object, X extends Exception>
    implements Select.Clause<R, X> {
  /** The event of a clause that has nothing more to say. */
  static final Object HAPPENED = new Object();

  private final Reaction reaction;

  EventClause(Reaction reaction) {
    this.reaction = reaction;
  }

  /** Takes effect and returns the event, or null if not ready. The select's channels are locked. */
  abstract @Nullable Object poll();

  /** Sets a source going that was not ready. No lock is held. */
  void start() {}

  /** Makes the event end {@code selection}. A channel's clause is called under its lock. */
  abstract DisposableHandle watch(Selection selection);

  /** Turns the event into the lambda's argument, or a failure. No lock is held. */
  abstract @Nullable Object outcomeOf(Worker worker, Object event);

  /** Completes the select that this clause has won. */
  final @Nullable Object react(Worker worker, Object event) {
    Object outcome = outcomeOf(worker, event);
    return outcome instanceof Failure ? outcome : reaction.to(worker, outcome);
  }
}
