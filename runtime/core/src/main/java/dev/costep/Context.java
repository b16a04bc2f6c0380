package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.job.Settings;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Immutable settings that children inherit. A {@link Job} is never one of them. */
public sealed class Context permits Dispatcher {
  final Settings settings;

  Context(Settings settings) {
    this.settings = settings;
  }

  /** Names a job in dumps and reports. */
  public static Context named(String name) {
    return new Context(Settings.named(requireNonNull(name, "The name is null")));
  }

  /** Receives failures that no parent takes. Default: the thread's uncaught exception handler. */
  public static Context onFailure(Consumer<Throwable> handler) {
    return new Context(Settings.reportingTo(requireNonNull(handler, "The handler is null")));
  }

  /**
   * Sets {@code local} whenever the coroutine runs, and restores it whenever it leaves a thread.
   */
  public static <T extends @Nullable Object> Context of(ThreadLocal<T> local, T value) {
    requireNonNull(local, "The ThreadLocal is null");
    return binding(() -> {
      T before = local.get();
      local.set(value);
      return () -> local.set(before);
    });
  }

  /** The same for MDC, tracing and the like: entered on each resume, closed on each suspension. */
  public static Context binding(Supplier<? extends AutoCloseable> enter) {
    return new Context(Settings.binding(requireNonNull(enter, "The binding is null")));
  }

  /** Both: bindings add up, and for the rest {@code other} wins. */
  public final Context plus(Context other) {
    return new Context(settings.plus(settingsOf(other)));
  }

  /** The name given with {@link #named}, or null. */
  public final @Nullable String name() {
    return settings.name;
  }

  static Settings settingsOf(Context context) {
    return requireNonNull(context, "The context is null").settings;
  }
}
