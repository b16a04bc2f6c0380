package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Durations;
import dev.costep.internal.dispatch.HostedLooper;
import dev.costep.internal.dispatch.Looper;
import dev.costep.internal.dispatch.LooperRuns;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run queue and timers, driven by one thread at a time: its caller's, or one of a host
 * dispatcher's. Ready tasks run first in, first out, and timers by deadline, ties in the order set.
 */
public final class EventLooper extends Dispatcher implements Runnable, AutoCloseable {
  private final Looper looper;

  /** A looper for its caller to drive, with {@link #run}, {@link #runBlocking} or {@link #tick}. */
  public EventLooper() {
    this(new Looper(false));
  }

  /** A looper that, once launched, borrows a thread of {@code host} whenever it has work. */
  public EventLooper(Dispatcher host) {
    this(new HostedLooper(requireNonNull(host, "The host is null").scheduler));
  }

  private EventLooper(Looper looper) {
    super(looper);
    this.looper = looper;
  }

  /** A looper whose clock jumps to the next timer whenever nothing can run. */
  public static EventLooper withVirtualTime() {
    return new EventLooper(new Looper(true));
  }

  /** Lets this looper run on its host. */
  public void launch() {
    if (!(looper instanceof HostedLooper hosted)) {
      throw new IllegalStateException(
          "This looper has no host to run on. Make it with new EventLooper(host), or call run().");
    }
    hosted.launch();
  }

  /** Blocks until this launched looper's started root jobs are complete. */
  public void join() throws InterruptedException {
    looper.joinRoots();
  }

  /** Launches {@code LinkedTask.of(blocks)}. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public final Job linkedTask(Consumer<Controller>... blocks) {
    return launch(LinkedTask.of(blocks));
  }

  /**
   * Runs until this looper's started root jobs are complete. An interrupt cancels them, waits for
   * their clean-up, restores the flag and throws {@link CancellationException}.
   */
  @Override
  public void run() {
    LooperRuns.untilRootsComplete(looper);
  }

  /**
   * Runs until {@code task} and its children are complete, and returns its result. A checked
   * failure arrives in a {@link CompletionException}. An interrupt acts as in {@link #run()}.
   */
  public <T extends @Nullable Object> T runBlocking(ContinuationTask<T> task) {
    return runBlocking(task, RuntimeException.class);
  }

  /** The same, but a failure of type {@code checked} is thrown as it is. */
  public <T extends @Nullable Object, X extends Exception> T runBlocking(
      ContinuationTask<T> task, Class<X> checked) throws X {
    requireNonNull(checked, "The exception class is null");
    Result<T> result = LooperRuns.untilComplete(looper, settings, task);
    Throwable failure = result.failure();
    if (failure == null
        || failure instanceof RuntimeException
        || failure instanceof Error
        || checked.isInstance(failure)) {
      return result.get();
    }
    throw new CompletionException(failure);
  }

  /**
   * For a host's frame or tick: runs what is ready now and returns. What that makes ready waits for
   * the next call.
   */
  public void tick() {
    LooperRuns.tick(looper, 0);
  }

  /** Virtual time only, for game time: moves the clock on by one frame, then ticks. */
  public void tick(Duration frame) {
    LooperRuns.tick(looper, virtualNanos(frame));
  }

  /** Virtual time only: moves the clock on, running all that falls due, in order. */
  public void advanceBy(Duration time) {
    LooperRuns.advance(looper, virtualNanos(time));
  }

  /** Time since this looper was made. */
  public Duration now() {
    return Duration.ofNanos(looper.now());
  }

  /**
   * Cancels every job on it and runs their clean-up to the end. Called from one of its own jobs, it
   * does not wait.
   */
  @Override
  public void close() {
    LooperRuns.close(looper, Long.MAX_VALUE);
  }

  /** The same, but gives up after {@code limit} and returns the jobs that are left. */
  public List<Job> close(Duration limit) {
    return LooperRuns.close(looper, Durations.nanos(limit));
  }

  private long virtualNanos(Duration time) {
    if (!looper.isVirtual()) {
      throw new IllegalStateException(
          "Only a virtual clock can be moved. Make the looper with EventLooper.withVirtualTime().");
    }
    long nanos = Durations.nanos(time);
    if (time.isNegative()) {
      throw new IllegalArgumentException(
          "The clock cannot go back, but was asked to move by " + time);
    }
    return nanos;
  }
}
