package dev.costep.internal.dispatch;

import dev.costep.internal.Fields;
import dev.costep.internal.job.Task;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tasks that any thread adds, and one thread takes all at once. */
final class Inbox {
  private static final VarHandle NEWEST =
      Fields.handle(MethodHandles.lookup(), "newest", Object.class);

  /** A {@link Node}, or the oldest task itself, which saves its reader a cache miss. */
  private volatile @Nullable Object newest;

  boolean isEmpty() {
    return newest == null;
  }

  void add(Task task) {
    if (NEWEST.compareAndSet(this, (Object) null, (Object) task)) {
      return;
    }
    Node node = new Node(task);
    do {
      node.link = newest;
    } while (!NEWEST.compareAndSet(this, node.link, (Object) node));
  }

  /** Hands over what has been added so far, oldest first. */
  void drain(Consumer<Task> into) {
    Node reversed = null;
    // Unlike an exchange, this lets the processor fetch the task while it waits for the line.
    Object older = newest;
    if (!NEWEST.compareAndSet(this, older, (Object) null)) {
      older = (Object) NEWEST.getAndSet(this, (Object) null);
    }
    while (older instanceof Node node) {
      older = node.link;
      node.link = reversed;
      reversed = node;
    }
    if (older != null) {
      into.accept((Task) older);
    }
    for (Node node = reversed; node != null; node = (Node) node.link) {
      into.accept(node.task);
    }
  }

  private static final class Node {
    final Task task;
    @Nullable Object link;

    Node(Task task) {
      this.task = task;
    }
  }
}
