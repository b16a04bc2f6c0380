package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.ManualJob;
import dev.costep.internal.job.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Where coroutines start: a parent job and a context. Usable from ordinary code and any thread.
 *
 * <p>Launching in a cancelled scope gives a cancelled job. Launching in one that completed normally
 * throws {@link IllegalStateException}.
 */
public final class Scope {
  private final JobNode job;
  private final Settings settings;

  Scope(JobNode job, Settings settings) {
    this.job = job;
    this.settings = settings;
  }

  /**
   * For a window, plug-in or server: lives until cancelled, and its children fail alone. The
   * context must hold a dispatcher.
   */
  public static Scope create(Context context) {
    return of(ManualJob.ofScope(null, Context.settingsOf(context)), context);
  }

  /** Launches children of {@code parent} in {@code context}, which must hold a dispatcher. */
  public static Scope of(Job parent, Context context) {
    Settings settings = Context.settingsOf(context);
    if (!settings.hasScheduler()) {
      throw new IllegalArgumentException(
          "A scope's context needs a dispatcher. Add one, as in Dispatchers.cpu().plus(context).");
    }
    return new Scope((JobNode) requireNonNull(parent, "The parent is null"), settings);
  }

  /**
   * For one player, tab or connection: like {@link #create}, with this scope's context, and
   * cancelled when this one ends.
   */
  public Scope child() {
    return new Scope(ManualJob.ofScope(job, settings), settings);
  }

  /** The parent of what is launched here. */
  public Job job() {
    return job;
  }

  /** What is launched here inherits this. */
  public Context context() {
    return new Context(settings);
  }

  /** Cancels this scope and everything in it. */
  public void cancel() {
    job.cancel();
  }

  /** Starts {@code task} as a child. */
  public Job launch(ContinuationTask<?> task) {
    return Launcher.launch(job, settings, Launcher.claimed(task), 0);
  }

  /** The same, with {@code context} added to this scope's. */
  public Job launch(Context context, ContinuationTask<?> task) {
    return Launcher.launch(job, with(context), Launcher.claimed(task), 0);
  }

  /** Starts {@code block} as a child. */
  public Job launch(Block<?> block) {
    return Launcher.launch(job, settings, Bodies.of(block), 0);
  }

  /** The same, with {@code context} added to this scope's. */
  public Job launch(Context context, Block<?> block) {
    return Launcher.launch(job, with(context), Bodies.of(block), 0);
  }

  /** A child that waits for {@link Job#start()} or {@link Job#join()}. */
  public Job launchLazy(ContinuationTask<?> task) {
    return Launcher.launch(job, settings, Launcher.claimed(task), Launcher.LAZY);
  }

  /** A child that is cancelled, and waited for, once the rest of the scope has ended. */
  public Job launchBackground(ContinuationTask<?> task) {
    return Launcher.launch(job, settings, Launcher.claimed(task), Launcher.BACKGROUND);
  }

  /**
   * Runs the task on the caller's thread up to its first suspension. Inside 64 other inline
   * launches, it queues the task instead.
   */
  public Job launchInline(ContinuationTask<?> task) {
    return Launcher.launchInline(job, settings, Launcher.claimed(task));
  }

  /** Starts {@code task} as a child with a result. */
  public <T extends @Nullable Object> Deferred<T> async(ContinuationTask<T> task) {
    return Launcher.async(job, settings, Launcher.claimed(task), 0);
  }

  /** The same, with {@code context} added to this scope's. */
  public <T extends @Nullable Object> Deferred<T> async(Context context, ContinuationTask<T> task) {
    return Launcher.async(job, with(context), Launcher.claimed(task), 0);
  }

  /** Starts {@code block} as a child with a result. */
  public <T extends @Nullable Object> Deferred<T> async(ValueBlock<T, ?> block) {
    return Launcher.async(job, settings, Bodies.of(block), 0);
  }

  /** The same, with {@code context} added to this scope's. */
  public <T extends @Nullable Object> Deferred<T> async(Context context, ValueBlock<T, ?> block) {
    return Launcher.async(job, with(context), Bodies.of(block), 0);
  }

  private Settings with(Context context) {
    return settings.inherit(Context.settingsOf(context));
  }
}
