package dev.costep.channel;

import org.jspecify.annotations.Nullable;

/** A ring of elements that takes memory as it fills, and gives it back after a burst. */
final class Buffer {
  private static final @Nullable Object[] NONE = {};
  private static final int SMALLEST = 8;
  private static final int KEPT = 1 << 12;
  private static final int LARGEST = 1 << 30;

  private @Nullable Object[] slots = NONE;
  private int head;
  private int tail;

  int size() {
    return tail - head;
  }

  /** Changes nothing if it runs out of memory. */
  void add(Object element) {
    while (!addIfItFits(element)) {
      grow();
    }
  }

  boolean addIfItFits(Object element) {
    @Nullable Object[] ring = slots;
    if (size() == ring.length) {
      return false;
    }
    ring[tail++ & (ring.length - 1)] = element;
    return true;
  }

  /** Takes the oldest element of a buffer that is not empty. */
  @SuppressWarnings("NullAway")
  Object remove() {
    @Nullable Object[] ring = slots;
    int index = head++ & (ring.length - 1);
    Object element = ring[index];
    ring[index] = null;
    if (ring.length > KEPT && head == tail) {
      slots = NONE;
    }
    return element;
  }

  /** Takes the oldest element and adds {@code element}, with no allocation that could fail. */
  @SuppressWarnings("NullAway")
  Object rotate(Object element) {
    @Nullable Object[] ring = slots;
    int index = head++ & (ring.length - 1);
    Object oldest = ring[index];
    ring[index] = null;
    ring[tail++ & (ring.length - 1)] = element;
    return oldest;
  }

  private void grow() {
    int size = size();
    if (size == LARGEST) {
      throw new OutOfMemoryError("A channel holds at most " + LARGEST + " elements");
    }
    @Nullable Object[] larger = new Object[Math.max(SMALLEST, 2 * size)];
    for (int i = head; i != tail; i++) {
      larger[i & (larger.length - 1)] = slots[i & (size - 1)];
    }
    slots = larger;
  }
}
