package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.dispatch.ExecutorScheduler;
import dev.costep.internal.dispatch.LimitedScheduler;
import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Settings;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Decides which thread runs the next step. */
public sealed class Dispatcher extends Context permits EventLooper, FixedDispatcher {
  final Scheduler scheduler;

  Dispatcher(Scheduler scheduler) {
    super(Settings.on(scheduler));
    this.scheduler = scheduler;
  }

  /**
   * Netty's or Vert.x's event loop, Swing's {@code invokeLater}, any pool. If the executor rejects
   * a step, the job fails with the rejection and cleans up on {@link Dispatchers#io()}.
   */
  public static Dispatcher from(Executor executor) {
    return new Dispatcher(new ExecutorScheduler(requireNonNull(executor, "The executor is null")));
  }

  /** Starts a root job that this dispatcher owns. */
  public final Job launch(ContinuationTask<?> task) {
    return Launcher.launch(null, settings, Launcher.claimed(task), Launcher.ROOT);
  }

  /** A root job that waits for {@link Job#start()} or {@link Job#join()}. */
  public final Job launchLazy(ContinuationTask<?> task) {
    return Launcher.launch(null, settings, Launcher.claimed(task), Launcher.ROOT | Launcher.LAZY);
  }

  /** Starts a root job with a result. */
  public final <T extends @Nullable Object> Deferred<T> async(ContinuationTask<T> task) {
    return Launcher.async(null, settings, Launcher.claimed(task), Launcher.ROOT);
  }

  /** A view that runs on at most {@code threads} threads at a time. */
  public final Dispatcher limitedTo(int threads) {
    return new Dispatcher(new LimitedScheduler(scheduler, positive(threads)));
  }

  static int positive(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException(
          "A dispatcher needs at least 1 thread, but was given " + threads);
    }
    return threads;
  }
}
