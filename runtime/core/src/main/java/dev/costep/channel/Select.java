package dev.costep.channel;

import dev.costep.Deferred;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.SuspendFunction;
import dev.costep.SuspendRunnable;
import dev.costep.SuspendSupplier;
import dev.costep.spi.Carrier;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Waits for the first of several events. Exactly one clause takes effect; of those ready, the first
 * listed. {@link Channel} has the clauses for sending and receiving.
 *
 * <p>Java cannot tell whether {@code value -> use(value)} has a result. The clauses take it to have
 * one, so a lambda with a parameter and no result is written {@code value -> { use(value); }}. The
 * empty {@code none} parameter of those overloads is what gives the others precedence.
 */
@SuppressWarnings({"overloads", "FunctionalInterfaceClash", "DoNotCallSuggester"})
public final class Select {
  /** An event, and what to do if it comes first. Immutable, so it serves any number of selects. */
  public sealed interface Clause<R extends @Nullable Object, X extends Exception>
      permits EventClause {}

  private Select() {}

  /**
   * Waits until one clause takes effect, and returns what its lambda does.
   *
   * @throws IllegalArgumentException if there is no clause
   */
  @SafeVarargs
  @Suspend
  public static <R extends @Nullable Object, X extends Exception> R select(
      Clause<? extends R, X>... clauses) throws X {
    throw Carrier.plainCall();
  }

  /** The same, for clauses that are only known at run time. */
  @Suspend
  public static <R extends @Nullable Object, X extends Exception> R select(
      List<? extends Clause<? extends R, X>> clauses) throws X {
    throw Carrier.plainCall();
  }

  /** Comes {@code time} after the select began. Zero, listed last, makes a select never wait. */
  public static <R extends @Nullable Object, X extends Exception> Clause<R, X> onTimeout(
      Duration time, SuspendSupplier<R, X> then) {
    return new TimeoutClause<>(time, Reaction.of(then));
  }

  /** The same with no result. */
  public static <X extends Exception> Clause<Void, X> onTimeout(
      Duration time, SuspendRunnable<X> then) {
    return new TimeoutClause<>(time, Reaction.of(then));
  }

  /** Does what {@link Deferred#await} does, and passes the result to {@code then}. */
  public static <T extends @Nullable Object, R extends @Nullable Object, X extends Exception>
      Clause<R, X> onAwait(Deferred<T> deferred, SuspendFunction<? super T, R, X> then) {
    return new JobClause<>(deferred, true, Reaction.of(then));
  }

  /** The same with no result: {@code value -> { ... }}. Pass nothing for {@code none}. */
  public static <T extends @Nullable Object, X extends Exception> Clause<Void, X> onAwait(
      Deferred<T> deferred, SuspendConsumer<? super T, X> then, Void... none) {
    return new JobClause<>(deferred, true, Reaction.of(then));
  }

  /** Does what {@link Job#join} does, and then calls {@code then}. */
  public static <R extends @Nullable Object, X extends Exception> Clause<R, X> onJoin(
      Job job, SuspendSupplier<R, X> then) {
    return new JobClause<>(job, false, Reaction.of(then));
  }

  /** The same with no result. */
  public static <X extends Exception> Clause<Void, X> onJoin(Job job, SuspendRunnable<X> then) {
    return new JobClause<>(job, false, Reaction.of(then));
  }
}
