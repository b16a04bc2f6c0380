package dev.costep.processor.conformance;

import dev.costep.ContinuationTask;
import dev.costep.Dispatcher;
import dev.costep.EventLooper;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** One run of a program: decides what each wait does, and lists the effects and the outcome. */
public final class Recording {
  /** How the waits of a lowered run behave. */
  public enum Waits {
    RETURN_AT_ONCE,
    SUSPEND,
    SOMETIMES_SUSPEND,
    CHANGE_THREAD
  }

  /** What one wait does. The future, if there is one, carries the failure. */
  public record Wait(boolean yields, CompletableFuture<Void> future, RuntimeException failure) {}

  /** The seed under which no wait fails. */
  public static final long NO_FAILURES = 0;

  private static final int MAX_EFFECTS = 100_000;
  private static final List<Executor> THREADS = List.of(daemon(), daemon());
  private static final AtomicInteger TURN = new AtomicInteger();
  private static final Executor ALTERNATING =
      task -> THREADS.get(TURN.incrementAndGet() & 1).execute(task);

  // One program runs at a time, and the runtime orders its steps.
  private static Recording current;

  private final List<String> effects = new ArrayList<>();
  private final Waits waits;
  private final SplittableRandom failures;
  private final SplittableRandom choices;
  private int waitCount;

  private Recording(Waits waits, long seed) {
    this.waits = waits;
    this.failures = seed == NO_FAILURES ? null : new SplittableRandom(seed);
    this.choices = new SplittableRandom(~seed);
  }

  /** Calls the method as javac compiled it. The seed picks the waits that fail. */
  public static Recording plain(Method method, long seed, Object receiver, Object... arguments) {
    method.setAccessible(true);
    return new Recording(Waits.RETURN_AT_ONCE, seed).run(() -> method.invoke(receiver, arguments));
  }

  /** Runs the task that the factory makes. The same seed fails the same waits as in plain Java. */
  public static Recording lowered(Method factory, Waits waits, long seed, Object... arguments) {
    factory.setAccessible(true);
    return new Recording(waits, seed)
        .run(() -> {
          var task = (ContinuationTask<?>) factory.invoke(null, arguments);
          if (waits == Waits.CHANGE_THREAD) {
            return Dispatcher.from(ALTERNATING).async(task).toFuture().get();
          }
          try (var looper = new EventLooper()) {
            return looper.runBlocking(task, Exception.class);
          }
        });
  }

  /** Records an effect of the running program. */
  public static void add(String label, Object value) {
    if (current == null) {
      return; // A test is setting the program up.
    }
    if (current.effects.size() > MAX_EFFECTS) {
      throw new AssertionError("The program does not end");
    }
    current.effects.add(label + " " + Rendering.of(value));
  }

  /** Decides the running program's next wait. */
  public static Wait nextWait() {
    return current.decide();
  }

  /** The effects in order, and last the result or exception. */
  public List<String> effects() {
    return effects;
  }

  /** Whether the run ended without an exception. */
  public boolean returned() {
    return effects.get(effects.size() - 1).startsWith("returned");
  }

  public int waitCount() {
    return waitCount;
  }

  /** Where this run first departs from the expected one, or an empty string. */
  public String differenceFrom(Recording expected) {
    List<String> wanted = expected.effects;
    if (effects.equals(wanted)) {
      return "";
    }
    int at = 0;
    while (at < Math.min(effects.size(), wanted.size()) - 1
        && effects.get(at).equals(wanted.get(at))) {
      at++;
    }
    return "with waits that %s, after %s%n  plain Java: %s%n  lowered:    %s"
        .formatted(waits, wanted.subList(Math.max(0, at - 3), at), wanted.get(at), effects.get(at));
  }

  private Recording run(Callable<?> program) {
    current = this;
    try {
      effects.add("returned " + Rendering.of(program.call()));
    } catch (InvocationTargetException | ExecutionException e) {
      effects.add("threw " + Rendering.of(e.getCause()));
    } catch (Throwable e) {
      effects.add("threw " + Rendering.of(e));
    }
    current = null;
    return this;
  }

  private Wait decide() {
    waitCount++;
    boolean fails = failures != null && failures.nextInt(8) == 0;
    var failure = fails ? new IllegalStateException("wait " + waitCount) : null;
    return switch (waits) {
      case RETURN_AT_ONCE -> new Wait(false, null, failure);
      case SUSPEND -> new Wait(true, null, failure);
      case SOMETIMES_SUSPEND -> new Wait(choices.nextBoolean(), null, failure);
      case CHANGE_THREAD ->
          fails || choices.nextInt(4) == 0
              ? new Wait(false, settledElsewhere(failure), failure)
              : new Wait(choices.nextBoolean(), null, null);
    };
  }

  private static CompletableFuture<Void> settledElsewhere(RuntimeException failure) {
    var future = new CompletableFuture<Void>();
    ALTERNATING.execute(() -> {
      if (failure == null) {
        future.complete(null);
      } else {
        future.completeExceptionally(failure);
      }
    });
    return future;
  }

  private static Executor daemon() {
    return Executors.newSingleThreadExecutor(task -> {
      Thread thread = new Thread(task, "conformance");
      thread.setDaemon(true);
      return thread;
    });
  }
}
