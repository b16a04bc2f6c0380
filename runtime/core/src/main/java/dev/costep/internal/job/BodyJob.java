package dev.costep.internal.job;

import static java.util.Objects.requireNonNull;

/** A job in which code runs: a coroutine, or a scope that one has entered. */
public abstract class BodyJob extends JobNode {
  BodyJob(Settings settings, int flags) {
    super(settings, flags);
  }

  abstract Coroutine coroutine();

  @Override
  void onCancelled() {
    Wait wait = coroutine().currentWait();
    if (wait != null && wait.job == this) {
      wait.cancel(requireNonNull(cancellation()));
    }
  }
}
