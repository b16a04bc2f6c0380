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
      Fields.handle(MethodHandles.lookup(), "newest", Node.class);

  private volatile @Nullable Node newest;

  boolean isEmpty() {
    return newest == null;
  }

  void add(Task task) {
    Node node = new Node(task);
    do {
      node.link = newest;
    } while (!NEWEST.compareAndSet(this, node.link, node));
  }

  /** Hands over what has been added so far, oldest first. */
  void drain(Consumer<Task> into) {
    Node oldest = null;
    for (Node node = (Node) NEWEST.getAndSet(this, null); node != null; ) {
      Node older = node.link;
      node.link = oldest;
      oldest = node;
      node = older;
    }
    for (Node node = oldest; node != null; node = node.link) {
      into.accept(node.task);
    }
  }

  private static final class Node {
    final Task task;
    @Nullable Node link;

    Node(Task task) {
      this.task = task;
    }
  }
}
