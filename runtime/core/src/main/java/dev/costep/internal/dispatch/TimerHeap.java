package dev.costep.internal.dispatch;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.job.Timer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Timers by deadline, ties in the order set, with removal in logarithmic time. For one thread.
 *
 * <p>A 4-ary heap of numbers only: each timer keeps one slot, so sifting moves no reference and
 * gives the garbage collector no work.
 */
final class TimerHeap {
  /**
   * Capacities stay this far below a power of two, so that with its header an array fills whole
   * heap regions.
   */
  private static final int HEADER = 4;

  private static final int SMALLEST = 16;

  // By position in the heap. Past its end, slots lists the free ones.
  private long[] deadlines = {};
  private int[] slots = {};

  // By slot.
  private @Nullable Timer[] timers = {};
  private int[] positions = {};

  /** Compared by difference, so it may wrap. */
  private int[] orders = {};

  private int size;
  private int nextOrder;

  boolean isEmpty() {
    return size == 0;
  }

  /** The earliest deadline; {@code Long.MAX_VALUE} if there is none. */
  long nextDeadline() {
    return size == 0 ? Long.MAX_VALUE : deadlines[0];
  }

  void add(Timer timer, long deadline) {
    if (size == slots.length) {
      resize(Math.max(SMALLEST, 2 * (size + HEADER)) - HEADER);
    }
    int slot = slots[size];
    timers[slot] = timer;
    orders[slot] = nextOrder++;
    timer.slot = slot;
    siftUp(size++, deadline, slot);
  }

  /** Takes the earliest timer if it is due. */
  @Nullable Timer pollDue(long now) {
    if (size == 0 || deadlines[0] > now) {
      return null;
    }
    Timer timer = timers[slots[0]];
    removeAt(0);
    return timer;
  }

  /** Does nothing if {@code timer} is not in this heap. */
  void remove(Timer timer) {
    int slot = timer.slot;
    if (slot >= 0 && slot < timers.length && timers[slot] == timer) {
      removeAt(positions[slot]);
    }
  }

  private void removeAt(int position) {
    int freed = slots[position];
    timers[freed] = null;
    int last = --size;
    if (position != last) {
      long deadline = deadlines[last];
      int slot = slots[last];
      slots[last] = freed;
      siftUp(sink(position, deadline, slot), deadline, slot);
    }
    if (slots.length > 16 * SMALLEST && size < slots.length / 8) {
      resize((slots.length + HEADER) / 4 - HEADER);
    }
  }

  /** Moves the hole at {@code from} down to where the given entry fits, and returns its place. */
  private int sink(int from, long deadline, int slot) {
    int hole = from;
    for (long first = 4L * hole + 1; first < size; first = 4L * hole + 1) {
      int least = (int) first;
      for (int child = least + 1, end = Math.min(least + 4, size); child < end; child++) {
        if (isBefore(deadlines[child], slots[child], least)) {
          least = child;
        }
      }
      if (isBefore(deadline, slot, least)) {
        break;
      }
      put(hole, deadlines[least], slots[least]);
      hole = least;
    }
    return hole;
  }

  private void siftUp(int from, long deadline, int slot) {
    int hole = from;
    while (hole > 0 && isBefore(deadline, slot, (hole - 1) >> 2)) {
      int parent = (hole - 1) >> 2;
      put(hole, deadlines[parent], slots[parent]);
      hole = parent;
    }
    put(hole, deadline, slot);
  }

  private boolean isBefore(long deadline, int slot, int position) {
    long other = deadlines[position];
    return deadline != other ? deadline < other : orders[slot] - orders[slots[position]] < 0;
  }

  private void put(int position, long deadline, int slot) {
    deadlines[position] = deadline;
    slots[position] = slot;
    positions[slot] = position;
  }

  /** Renumbers the slots by position, so that the arrays can shrink too. */
  private void resize(int capacity) {
    @Nullable Timer[] newTimers = new Timer[capacity];
    int[] newOrders = new int[capacity];
    for (int position = 0; position < size; position++) {
      Timer timer = requireNonNull(timers[slots[position]]);
      newTimers[position] = timer;
      newOrders[position] = orders[slots[position]];
      timer.slot = position;
    }
    timers = newTimers;
    orders = newOrders;
    deadlines = Arrays.copyOf(deadlines, capacity);
    slots = new int[capacity];
    for (int i = 0; i < capacity; i++) {
      slots[i] = i;
    }
    positions = slots.clone();
  }
}
