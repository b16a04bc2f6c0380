package dev.costep.internal.job;

import org.jspecify.annotations.Nullable;

/** A handler that runs a user's code, which may try to wait for the job that it is holding up. */
abstract class UserHandler extends Handler {
  /** Holds null between uses, so that a host's thread does not pin this class loader. */
  private static final ThreadLocal<@Nullable JobNode> HELD_UP = new ThreadLocal<>();

  /** Null once the moment has passed: the job then no longer waits for this handler. */
  private @Nullable JobNode holdsUp;

  UserHandler(JobNode job, Moment moment) {
    super(job, moment);
    holdsUp = job;
  }

  /** The job whose handler this thread is running, if any. */
  static @Nullable JobNode heldUpByThisThread() {
    return HELD_UP.get();
  }

  abstract void callUser();

  /** Registers it. If the moment has passed, runs it now if {@code runIfLate}. */
  final void install(boolean runIfLate) {
    if (!register() && runIfLate) {
      holdsUp = null;
      registerOrRun();
    }
  }

  @Override
  protected final void run() {
    JobNode before = HELD_UP.get();
    HELD_UP.set(holdsUp != null ? holdsUp : before);
    try {
      callUser();
    } finally {
      HELD_UP.set(before);
    }
  }
}
