package dev.costep.internal.job;

import org.jspecify.annotations.Nullable;

/** A wait that a scheduler ends at a deadline. As it stands, it is a delay. */
public class Timer extends Wait implements Task {
  /** Its place in the heap that holds it. Belongs to that heap. */
  public int slot = -1;

  public Timer(BodyJob job) {
    super(job);
  }

  /** The deadline has come. */
  public void expire() {
    resume(null);
  }

  /**
   * Expires on a looper's own thread, where the coroutine needs no second trip through the queue.
   */
  @Override
  public void run(Worker worker) {
    if (claim(null) != Claim.MUST_WAKE) {
      return;
    }
    if (worker.serves(job)) {
      job.coroutine().run(worker);
    } else {
      wake();
    }
  }

  @Override
  protected final @Nullable Object finish(Worker worker, @Nullable Object outcome) {
    if (outcome != null) {
      job.settings.scheduler().unschedule(this);
    }
    return unlessCancelled(outcome);
  }
}
