package dev.costep.internal.job;

/**
 * The bits of a job's state word. All change under the lock bit, and can be read without it.
 *
 * <pre>
 * new         NEW
 * active      none
 * completing  BODY_DONE
 * cancelling  CANCELLED
 * reporting   SEALED: no child is left and none is accepted; the failure is being reported
 * complete    SEALED | COMPLETED
 * </pre>
 */
final class JobState {
  static final int LOCKED = 1;

  /** Lazy and not started. Stays set if it is cancelled first. */
  static final int NEW = 1 << 1;

  static final int CANCELLED = 1 << 2;
  static final int BODY_DONE = 1 << 3;
  static final int SEALED = 1 << 4;
  static final int COMPLETED = 1 << 5;

  /** Its lazy and background children are being cancelled, and it stays open meanwhile. */
  static final int SWEEPING = 1 << 6;

  static final int SWEPT = 1 << 7;

  /** Its body, or a child that its cancellation reached, did not run to its end. */
  static final int CUT_SHORT = 1 << 8;

  // Fixed when the job is made.

  static final int SUPERVISOR = 1 << 9;
  static final int BACKGROUND = 1 << 10;

  /** Its parent's cancellation does not reach it. */
  static final int SHIELDED = 1 << 11;

  /** Its failure is thrown to a caller, and goes to neither parent nor handler. */
  static final int CALLED = 1 << 12;

  /** Launched on a dispatcher itself. */
  static final int ROOT = 1 << 13;

  static final int BODILESS = 1 << 14;

  /** A child with one of these bits does not keep its parent going. */
  static final int PASSIVE = NEW | BACKGROUND;

  private JobState() {}

  static String describe(int state) {
    if ((state & COMPLETED) != 0) {
      return (state & CANCELLED) != 0 ? "cancelled" : "completed";
    }
    if ((state & CANCELLED) != 0) {
      return "cancelling";
    }
    if ((state & NEW) != 0) {
      return "new";
    }
    return (state & BODY_DONE) != 0 ? "completing" : "active";
  }
}
