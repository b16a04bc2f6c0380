package dev.costep.flow;

/** Makes a producer that is never held back share its thread with its consumer now and then. */
final class Pace {
  private static final int VALUES_PER_TURN = 4096;

  private int values;

  /** Counts a value, unless it loses a race. True if it is time to yield. */
  boolean turnIsOver() {
    return ++values % VALUES_PER_TURN == 0;
  }
}
