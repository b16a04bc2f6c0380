package dev.costep.internal.flow;

import dev.costep.internal.SpinLock;
import dev.costep.internal.StackRoom;

/** A lock for a few field writes for each value, at half the cost of a monitor. Not reentrant. */
public final class ShortLock {
  private final SpinLock lock = new SpinLock() {};

  public ShortLock() {}

  public void lock() {
    StackRoom.require();
    lock.lock();
  }

  public void unlock() {
    lock.unlock();
  }
}
