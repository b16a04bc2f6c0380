package dev.costep;

import dev.costep.internal.dispatch.Pool;

/** A fixed number of daemon threads that share work. */
public final class FixedDispatcher extends Dispatcher implements AutoCloseable {
  /** Threads start as work needs them, and stay until {@link #close()}. */
  public FixedDispatcher(int threads) {
    super(Pool.fixed(positive(threads)));
  }

  /** Blocks until this dispatcher's started root jobs are complete. */
  public void join() throws InterruptedException {
    scheduler.joinRoots();
  }

  /**
   * Cancels every job on it, waits for their clean-up, and ends its threads. Called from one of
   * those threads, or by a job or handler that it would wait for, it does not wait.
   */
  @Override
  public void close() {
    ((Pool) scheduler).close();
  }
}
