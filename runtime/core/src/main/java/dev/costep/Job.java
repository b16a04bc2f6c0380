package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.job.JobNode;
import dev.costep.internal.job.ManualJob;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A coroutine's life cycle. Every method is safe from any thread.
 *
 * <table>
 *   <caption>States</caption>
 *   <tr><th>State<th>isActive<th>isCompleted<th>isCancelled
 *   <tr><td>new (lazy)<td>no<td>no<td>no
 *   <tr><td>active, completing<td>yes<td>no<td>no
 *   <tr><td>cancelling<td>no<td>no<td>yes
 *   <tr><td>cancelled or failed<td>no<td>yes<td>yes
 *   <tr><td>completed<td>no<td>yes<td>no
 * </table>
 */
public sealed interface Job permits CompletableJob, Deferred, JobNode {
  /** A job with no body. */
  static CompletableJob create() {
    return ManualJob.create(null, false);
  }

  /** A job with no body, as a child of {@code parent}. */
  static CompletableJob create(Job parent) {
    return ManualJob.create((JobNode) requireNonNull(parent, "The parent is null"), false);
  }

  /** A job with no body whose children fail alone. */
  static CompletableJob supervisor() {
    return ManualJob.create(null, true);
  }

  /** The same, as a child of {@code parent}. */
  static CompletableJob supervisor(Job parent) {
    return ManualJob.create((JobNode) requireNonNull(parent, "The parent is null"), true);
  }

  /** Started, and neither cancelled nor complete. */
  boolean isActive();

  /** Over, with all its children, for whatever reason. */
  boolean isCompleted();

  /** Cancelled or failed, whether or not its clean-up has ended. */
  boolean isCancelled();

  /** Starts a lazy job. False if it had started or ended already. */
  boolean start();

  /** Cancels this job and all below it, without waiting for them. */
  void cancel();

  /** The same, with {@code cause} as what their waits throw. */
  void cancel(CancellationException cause);

  /** Cancels the present children, and leaves this job as it is. */
  void cancelChildren();

  /**
   * Why this job is no longer active. A failure is the cause of the exception returned.
   *
   * @throws IllegalStateException if it is new or active
   */
  CancellationException getCancellationException();

  /** Starts this job if it is lazy, and waits until it is complete. Does not throw its failure. */
  @Suspend
  void join();

  /** Cancels this job and waits for its clean-up. */
  @Suspend
  void cancelAndJoin();

  /** The parent; null for a root job and once this job is complete. */
  @Nullable Job parent();

  /** The children that are not yet complete. */
  List<Job> children();

  /** The handler runs once, with null on success, on the thread that completes the job. */
  DisposableHandle invokeOnCompletion(Consumer<@Nullable Throwable> handler);

  /**
   * The same, with options.
   *
   * @param onCancelling run as soon as the job is cancelled, before its clean-up has ended
   * @param invokeImmediately run now if that moment has passed; otherwise it then never runs
   */
  DisposableHandle invokeOnCompletion(
      boolean onCancelling, boolean invokeImmediately, Consumer<@Nullable Throwable> handler);

  /** For ordinary code. Starts a lazy job. Cancelling the future cancels the job. */
  CompletableFuture<?> toFuture();

  /** This job's tree: names, states, and the source line at which each waits. */
  String dump();
}
