package dev.costep;

import static java.time.Duration.ofMillis;

import java.util.function.Consumer;

/** Small tasks to build tests from. */
final class TestTasks {
  private TestTasks() {}

  static ContinuationTask<Void> doing(Runnable action) {
    return ContinuationTask.of(k -> {
      action.run();
      k.complete();
    });
  }

  static <R> ContinuationTask<R> after(long millis, Consumer<Continuation<R>> then) {
    return ContinuationTask.of(k -> {
      if (k.step() == 0) {
        k.delay(ofMillis(millis), 1);
      } else {
        then.accept(k);
      }
    });
  }

  static ContinuationTask<Void> failing(long millis, Throwable failure) {
    return after(millis, k -> k.cancel(failure));
  }

  static ContinuationTask<Void> forever() {
    return ContinuationTask.of(k -> {});
  }

  /** Runs {@code steps}, and {@code cleanUp} when the task ends. */
  static <R> ContinuationTask<R> cleaningUp(Consumer<Continuation<R>> steps, Runnable cleanUp) {
    final class Resource implements Consumer<Continuation<R>>, AutoCloseable {
      @Override
      public void accept(Continuation<R> k) {
        steps.accept(k);
      }

      @Override
      public void close() {
        cleanUp.run();
      }
    }
    return ContinuationTask.of(new Resource());
  }
}
