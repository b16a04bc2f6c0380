package dev.costep.flow;

/** What a full buffer does with one more value. */
public enum Overflow {
  /** The producer waits for room. */
  SUSPEND,
  /** The oldest value in the buffer makes room. */
  DROP_OLDEST,
  /** The new value is dropped. */
  DROP_LATEST
}
