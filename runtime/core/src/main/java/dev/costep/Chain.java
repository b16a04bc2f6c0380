package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.internal.Outcome;
import dev.costep.spi.Carrier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The blocks of a linked task, and the rule that a failure handed along them is never lost. */
final class Chain implements AutoCloseable {
  private final Consumer<Controller>[] blocks;
  private final @Nullable Runnable beforeEach;

  /** A failure that the running block was handed and has not read. */
  private volatile @Nullable Throwable unread;

  Chain(Consumer<Controller>[] blocks) {
    this(blocks, null);
  }

  Chain(Consumer<Controller>[] blocks, @Nullable Runnable beforeEach) {
    for (Consumer<Controller> block : blocks) {
      requireNonNull(block, "A block of the task is null");
    }
    this.blocks = blocks;
    this.beforeEach = beforeEach;
  }

  @SuppressWarnings("NullAway") // A block may pass on null.
  void run(int index, Continuation<Object> k, @Nullable Object data) {
    if (blocks.length == 0) {
      k.complete();
      return;
    }
    if (data instanceof Failure failure) {
      if (k.scope().job().isCancelled()) {
        k.cancel(failure.error);
        return;
      }
      unread = failure.error;
    }
    if (beforeEach != null) {
      beforeEach.run();
    }
    blocks[index].accept(new Link(index, k, data));
  }

  /** The task has ended, by whatever route. */
  @Override
  public void close() {
    Throwable lost = unread;
    if (lost != null) {
      throw Carrier.rethrow(lost);
    }
  }

  private final class Link implements Controller {
    private final int index;
    private final Continuation<Object> k;
    private final @Nullable Object data;

    Link(int index, Continuation<Object> k, @Nullable Object data) {
      this.index = index;
      this.k = k;
      this.data = data;
    }

    @Override
    public Result<Object> data() {
      if (data instanceof Failure failure && failure.error == unread) {
        unread = null;
      }
      return new Outcome<>(data);
    }

    @Override
    public void resume() {
      resume(null);
    }

    @Override
    @SuppressWarnings("NullAway") // A block may pass on null.
    public void resume(@Nullable Object next) {
      Throwable ignored = unread;
      if (ignored != null) {
        if (next instanceof Failure later) {
          Failure.afterCleanUp(Failure.of(ignored), later.error);
        }
        // Ending the task lets close() throw it.
        k.complete();
      } else if (index + 1 < blocks.length) {
        k.resume(index + 1, next);
      } else if (next instanceof Failure failure) {
        k.cancel(failure.error);
      } else {
        k.complete(next);
      }
    }

    @Override
    public void cancel(Throwable failure) {
      resume(Failure.of(requireNonNull(failure, "The failure passed to cancel is null")));
    }
  }
}
