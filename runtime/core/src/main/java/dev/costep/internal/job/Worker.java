package dev.costep.internal.job;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.spi.Carrier;
import dev.costep.spi.Frame;
import dev.costep.spi.Invoker;
import dev.costep.spi.ScopeInvoker;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The carrier of real coroutines: one per thread, for as long as a scheduler drives that thread.
 *
 * <p>A wait returns {@link #park}, {@link #yieldNow}, {@link #hop} or {@link #bounce}. The callers
 * then save their frames, and {@link Coroutine} acts on the request.
 */
public final class Worker extends Carrier implements AutoCloseable {
  static final int PARK = 1;
  static final int YIELD = 2;
  static final int HOP = 3;
  static final int BOUNCE = 4;

  /** From this many scopes on the thread's stack, running out of it is a real risk. */
  static final int DEEP_NESTING = 48;

  /** Holds null between uses, so that a host's thread does not pin this class loader. */
  private static final ThreadLocal<@Nullable Worker> CURRENT = new ThreadLocal<>();

  /** Null for a coroutine that was launched inline. */
  public final @Nullable Scheduler scheduler;

  /** The worker that this thread had before. */
  public final @Nullable Worker outer;

  public final Intent intent;

  /** What an executor has asked to run inside this worker's task, too deep to run there. */
  public @Nullable Queue<Runnable> backlog;

  @Nullable Coroutine coroutine;

  /** Null unless the scheduler lets completed children wait for each other. */
  @Nullable Siblings siblings;

  /** Scopes that have been entered and have not needed a job yet. They are the innermost. */
  int unopenedScopes;

  /** Scopes on the thread's stack. */
  int nesting;

  private @Nullable Settings hopOrigin;
  private @Nullable Bindings bindings;

  private Worker(@Nullable Scheduler scheduler, @Nullable Worker outer, Intent intent) {
    this.intent = intent;
    this.scheduler = scheduler;
    this.outer = outer;
  }

  /** Makes a worker for this thread, until it is closed. */
  public static Worker enter(@Nullable Scheduler scheduler) {
    return enter(scheduler, new Intent());
  }

  /** The same for a scheduler whose other threads read {@code intent}. */
  public static Worker enter(@Nullable Scheduler scheduler, Intent intent) {
    Flight.look();
    Worker worker = new Worker(scheduler, CURRENT.get(), intent);
    CURRENT.set(worker);
    return worker;
  }

  @Override
  public void close() {
    CURRENT.set(outer);
  }

  public static @Nullable Worker current() {
    return CURRENT.get();
  }

  /** The worker of the coroutine that is running on this thread, if one is. */
  public static @Nullable Worker running() {
    Worker worker = CURRENT.get();
    return worker == null || worker.coroutine == null ? null : worker;
  }

  /** Whether this thread is in the middle of a task of {@code scheduler}. */
  public static boolean isInside(Scheduler scheduler) {
    Worker worker = CURRENT.get();
    while (worker != null && worker.scheduler != scheduler) {
      worker = worker.outer;
    }
    return worker != null;
  }

  /** Whether this thread's stack holds at least {@code depth} workers. */
  public static boolean isNested(int depth) {
    Worker worker = CURRENT.get();
    for (int seen = 1; worker != null && seen < depth; seen++) {
      worker = worker.outer;
    }
    return worker != null;
  }

  /** The worker that {@code carrier} is, unless a generator is trying to wait. */
  public static Worker of(Carrier carrier) {
    if (carrier instanceof Worker worker) {
      return worker;
    }
    throw new IllegalStateException(
        "A Sequence runs on its consumer's thread with no dispatcher, so its generator can only emit: it cannot wait or launch. Use a Flow instead.");
  }

  /**
   * Whether {@code job} is on this worker's very scheduler. A view of it does not count, since that
   * may run further tasks inside one.
   */
  boolean serves(JobNode job) {
    return job.settings.scheduler() == scheduler;
  }

  /** The innermost job, whose cancellation and settings apply. Opens no scope. */
  @SuppressWarnings("NullAway") // Only called while a coroutine runs.
  public BodyJob job() {
    return coroutine.scope;
  }

  /** The running coroutine, to compare with another. */
  @SuppressWarnings("NullAway") // Only called while a coroutine runs.
  public Object identity() {
    return coroutine;
  }

  /** What a wait returns at once if the job is cancelled; else null. */
  public @Nullable Failure cancellation() {
    return job().cancellation();
  }

  /** Suspends until {@code wait} is over or cancelled. Return the result. */
  public @Nullable Object park(Wait wait) {
    requireNonNull(coroutine).setWait(wait);
    return unwind(PARK);
  }

  /** Suspends behind the other ready tasks. Return the result. */
  public @Nullable Object yieldNow() {
    Failure cancellation = cancellation();
    return cancellation != null ? cancellation : unwind(YIELD);
  }

  /** Moves from a job with the settings {@code from} to the dispatcher of the innermost job. */
  @Nullable Object hop(Settings from) {
    hopOrigin = from;
    return unwind(HOP);
  }

  /** Moves the callers to the heap and carries on at once, to free the thread's stack. */
  @Nullable Object bounce() {
    return unwind(BOUNCE);
  }

  private @Nullable Object unwind(int reason) {
    pauseFor(reason);
    return null;
  }

  int endUnwinding() {
    int reason = pause();
    pauseFor(RUNNING);
    return reason;
  }

  Settings takeHopOrigin() {
    Settings from = requireNonNull(hopOrigin);
    hopOrigin = null;
    return from;
  }

  /** Queues {@code task} behind the others, as the last act of the task that is running. */
  void requeue(Scheduler target, Task task) {
    if (target == scheduler) {
      target.requeue(task);
    } else {
      target.dispatchBehind(task);
    }
  }

  void bind(BodyJob job) {
    if (bindings == null) {
      bindings = new Bindings();
    }
    bindings.adjust(job, job.settings.bindings.size());
  }

  /** Takes the running coroutine off this thread. */
  void leave() {
    if (bindings != null) {
      bindings.adjust(job(), 0);
    }
    if (unopenedScopes != 0) {
      saveUnopenedScopes();
    }
    nesting = 0;
    coroutine = null;
  }

  private void saveUnopenedScopes() {
    int count = unopenedScopes;
    unopenedScopes = 0;
    Frame restore =
        new Frame() {
          @Override
          protected @Nullable Object resume(Carrier carrier, @Nullable Object outcome) {
            ((Worker) carrier).unopenedScopes = count;
            return outcome;
          }
        };
    Coroutine leaving = requireNonNull(coroutine);
    if (leaving.top instanceof Frame frames) {
      leaving.top = stack(restore, frames);
    }
  }

  @Override
  public void enterScope() {
    nesting++;
    unopenedScopes++;
  }

  void checkDepth() {
    if (unopenedScopes + (job() instanceof ScopeJob scope ? scope.depth() : 0)
        >= ScopeJob.DEEPEST) {
      throw new StackOverflowError(
          "One coroutine is inside " + ScopeJob.DEEPEST + " nested scopes");
    }
  }

  @Override
  public BodyJob scope() {
    for (; unopenedScopes > 0; unopenedScopes--) {
      BodyJob around = job();
      new ScopeJob(around, around.settings, 0).open();
    }
    return job();
  }

  @Override
  public @Nullable Object exitScope(@Nullable Object outcome) {
    nesting--;
    return suspended() ? suspend(new ScopeExit(), 0, outcome) : closeScope(outcome);
  }

  @Nullable Object closeScope(@Nullable Object outcome) {
    if (unopenedScopes > 0) {
      unopenedScopes--;
      return outcome;
    }
    return ((ScopeJob) job()).close(this, boxed(outcome));
  }

  private static final class ScopeExit extends Frame {
    @Override
    protected @Nullable Object resume(Carrier carrier, @Nullable Object outcome) {
      return ((Worker) carrier).closeScope(outcome);
    }
  }

  /** Runs a body (see {@link Launcher}) in the innermost scope. Does not throw. */
  public @Nullable Object call(Object body) {
    try {
      if (body instanceof ScopeInvoker block) {
        return block.invokeInScope(this, block);
      }
      return body instanceof Invoker block ? block.invoke(this, block) : start((Frame) body);
    } catch (Throwable thrown) {
      return failed(thrown, null);
    }
  }

  /** Returns the outcome, or if it suspends the innermost frame. */
  @Nullable Object startBody(Object body, @Nullable Failure cancellation) {
    if (cancellation != null) {
      return discardBody(body, cancellation);
    }
    Object outcome = call(body);
    return suspended() ? stack((Frame) outcome, null) : outcome;
  }

  @Nullable Object resumeFrames(@Nullable Frame innermost, @Nullable Object outcome) {
    return drive(innermost, outcome);
  }

  @Nullable Object finish(Wait wait) {
    try {
      return wait.finish(this, wait.outcome());
    } catch (Throwable thrown) {
      return failed(thrown, null);
    }
  }

  /** Ends a body that will never start, and returns its final outcome. */
  public static @Nullable Object discardBody(Object body, @Nullable Object outcome) {
    return body instanceof Frame task ? discard(task, outcome) : outcome;
  }

  static void claimTask(Frame task) {
    claim(task);
  }

  /** Where {@code waiting} is suspended, innermost call first. Approximate from another thread. */
  static List<StackTraceElement> locationsOf(Coroutine waiting, int limit) {
    return waiting.scope != null && waiting.top instanceof Frame frames
        ? locations(frames, limit)
        : List.of();
  }

  @Override
  protected @Nullable Frame innermost() {
    return coroutine != null && coroutine.top instanceof Frame frames ? frames : null;
  }

  @Override
  protected void abandonWait() {
    Wait wait = coroutine == null ? null : coroutine.currentWait();
    if (wait != null) {
      wait.cancel(Failure.cancellation("The wait's callers could not be saved"));
      requireNonNull(coroutine).setWait(null);
      finish(wait);
    }
  }
}
