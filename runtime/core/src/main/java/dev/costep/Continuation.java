package dev.costep;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * What a step says happens next: exactly one transition, now or later, from any thread. A second
 * one throws {@link IllegalStateException}. Each step is given a continuation of its own.
 */
public interface Continuation<R extends @Nullable Object> {
  /** The number of the step that was given this continuation. */
  int step();

  /** Goes to {@code step} by way of the dispatcher's queue. */
  void resume(int step);

  /** The same, with {@code data} as that step's second parameter. */
  void resume(int step, @Nullable Object data);

  /** Ends the task with a null result. */
  void complete();

  /** Ends the task with {@code result}. */
  void complete(R result);

  /** Fails the task; a {@link CancellationException} cancels it instead. */
  void cancel(Throwable cause);

  /** Goes to {@code step} after {@code time}. Zero or less is the same as {@link #resume(int)}. */
  void delay(Duration time, int step);

  /** Goes to {@code step} once {@code job} is complete, however it ends. */
  void join(Job job, int step);

  /** Runs {@code task} as a subroutine and hands its outcome to {@code step}. */
  void await(ContinuationTask<?> task, int step);

  /** The same, with a {@link TimedOutException} as the outcome after {@code limit}. */
  void await(ContinuationTask<?> task, Duration limit, int step);

  /** Hands the outcome of {@code stage} to {@code step}. Cancelling the wait cancels the stage. */
  void await(CompletionStage<?> stage, int step);

  /** The value under {@code key} in the task's env, or null. Not a transition. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  <T> @Nullable T get(String key);

  /** Puts a value in the task's env; null removes it. Not a transition. */
  void set(String key, @Nullable Object value);

  /** The task's own scope: the task's caller waits for what is launched in it. */
  Scope scope();
}
