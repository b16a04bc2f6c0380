package dev.costep.channel;

import dev.costep.DisposableHandle;
import dev.costep.internal.job.Worker;
import dev.costep.internal.queue.WaitQueue;
import dev.costep.internal.queue.Waiter;
import org.jspecify.annotations.Nullable;

/** A select clause that sends or receives. */
abstract class ChannelClause<R extends @Nullable Object, X extends Exception>
    extends EventClause<R, X> {
  final Conduit conduit;

  private ChannelClause(Conduit conduit, Reaction reaction) {
    super(reaction);
    this.conduit = conduit;
  }

  static final class Receive<R extends @Nullable Object, X extends Exception>
      extends ChannelClause<R, X> {
    private final boolean orNull;

    Receive(Conduit conduit, boolean orNull, Reaction reaction) {
      super(conduit, reaction);
      this.orNull = orNull;
    }

    @Override
    @Nullable Object poll() {
      return conduit.take();
    }

    @Override
    DisposableHandle watch(Selection selection) {
      return Entry.join(conduit.receivers, selection, this, null);
    }

    @Override
    @Nullable Object outcomeOf(Worker worker, Object event) {
      return Transfers.received(worker, conduit, event, orNull);
    }
  }

  static final class Send<R extends @Nullable Object, X extends Exception>
      extends ChannelClause<R, X> {
    private final Object element;

    Send(Conduit conduit, Object element, Reaction reaction) {
      super(conduit, reaction);
      this.element = element;
    }

    @Override
    @Nullable Object poll() {
      return conduit.put(element);
    }

    @Override
    DisposableHandle watch(Selection selection) {
      return Entry.join(conduit.senders, selection, this, element);
    }

    @Override
    @Nullable Object outcomeOf(Worker worker, Object event) {
      return Transfers.sent(worker, conduit, event);
    }
  }

  /** Stands in a channel's queue for the select, whose wait is the one that gets claimed. */
  private static final class Entry extends Waiter implements DisposableHandle {
    private final Selection selection;
    private final EventClause<?, ?> clause;

    private Entry(WaitQueue queue, Selection selection, EventClause<?, ?> clause) {
      super(selection.job(), queue);
      this.selection = selection;
      this.clause = clause;
    }

    static Entry join(
        WaitQueue queue, Selection selection, EventClause<?, ?> clause, @Nullable Object element) {
      Entry entry = new Entry(queue, selection, clause);
      entry.element = element;
      queue.add(entry);
      return entry;
    }

    @Override
    protected Claim offer(@Nullable Object outcome) {
      return selection.claim(new Selection.Win(clause, outcome == null ? Conduit.SENT : outcome));
    }

    @Override
    protected boolean isWaiting() {
      return !selection.isOver();
    }

    @Override
    public void dispose() {
      queue.leave(this);
    }
  }
}
