package dev.costep.internal.job;

import dev.costep.internal.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a context holds. A child that changes nothing shares its parent's instance. */
public final class Settings {
  public static final Settings NONE = new Settings(null, null, null, List.of(), null);

  public final @Nullable String name;
  private final @Nullable Scheduler scheduler;
  private final @Nullable Consumer<Throwable> onFailure;

  /** Outermost first. */
  final List<Supplier<? extends AutoCloseable>> bindings;

  final boolean hasBindings;

  /** The looper on virtual time that this job has left, whose clock waits for it. */
  final @Nullable Scheduler awayFrom;

  private Settings(
      @Nullable Scheduler scheduler,
      @Nullable String name,
      @Nullable Consumer<Throwable> onFailure,
      List<Supplier<? extends AutoCloseable>> bindings,
      @Nullable Scheduler awayFrom) {
    this.scheduler = scheduler;
    this.name = name;
    this.onFailure = onFailure;
    this.bindings = bindings;
    this.hasBindings = !bindings.isEmpty();
    this.awayFrom = awayFrom;
  }

  public static Settings on(Scheduler scheduler) {
    return new Settings(scheduler, null, null, List.of(), null);
  }

  public static Settings named(String name) {
    return new Settings(null, name, null, List.of(), null);
  }

  public static Settings reportingTo(Consumer<Throwable> handler) {
    return new Settings(null, null, handler, List.of(), null);
  }

  public static Settings binding(Supplier<? extends AutoCloseable> enter) {
    return new Settings(null, null, null, List.of(enter), null);
  }

  /** Only the name and the failure handler, for a job that runs nothing. */
  Settings forReports() {
    return new Settings(null, name, onFailure, List.of(), null);
  }

  public boolean hasScheduler() {
    return scheduler != null;
  }

  /** Only for the settings of a job with a body. */
  @SuppressWarnings("NullAway")
  public Scheduler scheduler() {
    return scheduler;
  }

  /** Whether code runs on the same dispatcher, and sees the same bindings, under both. */
  public boolean runsLike(Settings other) {
    return scheduler == other.scheduler && bindings.equals(other.bindings);
  }

  /** Two contexts as one. */
  public Settings plus(Settings other) {
    return merge(other, null);
  }

  /** The settings of a child or block that was given {@code other}. */
  public Settings inherit(Settings other) {
    if (other.scheduler == null) {
      return merge(other, awayFrom);
    }
    if (other.scheduler.virtualClock() != null) {
      return merge(other, null);
    }
    Scheduler clock = scheduler().virtualClock();
    return merge(other, clock != null ? clock : awayFrom);
  }

  private Settings merge(Settings other, @Nullable Scheduler away) {
    return new Settings(
        other.scheduler != null ? other.scheduler : scheduler,
        other.name != null ? other.name : name,
        other.onFailure != null ? other.onFailure : onFailure,
        other.hasBindings ? bindingsThen(other.bindings) : bindings,
        away);
  }

  private List<Supplier<? extends AutoCloseable>> bindingsThen(
      List<Supplier<? extends AutoCloseable>> inner) {
    // currentContext().plus(more) has these already.
    if (inner.size() >= bindings.size() && inner.subList(0, bindings.size()).equals(bindings)) {
      return inner;
    }
    List<Supplier<? extends AutoCloseable>> all = new ArrayList<>(bindings);
    all.addAll(inner);
    return List.copyOf(all);
  }

  /** Hands over a failure that nobody else takes. Never throws. */
  public void report(Throwable failure) {
    Throwable unhandled = failure;
    if (onFailure != null) {
      try {
        onFailure.accept(failure);
        return;
      } catch (Throwable thrown) {
        Failure.of(thrown).suppress(failure);
        unhandled = thrown;
      }
    }
    try {
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, unhandled);
    } catch (Throwable ignored) {
      // The JVM ignores what this handler throws, too.
    }
  }
}
