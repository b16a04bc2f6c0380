package dev.costep.internal.dispatch;

import dev.costep.internal.job.Task;
import org.jspecify.annotations.Nullable;

/** A first-in, first-out queue for one thread, which gives its memory back after a burst. */
final class TaskRing {
  private static final int SMALLEST = 16;
  private static final int KEPT = 1 << 14;

  private @Nullable Task[] tasks = new Task[SMALLEST];
  private int head;
  private int tail;

  int size() {
    return tail - head;
  }

  boolean isEmpty() {
    return head == tail;
  }

  void add(Task task) {
    if (size() == tasks.length) {
      resize((tasks.length < KEPT ? 4 : 2) * tasks.length);
    }
    @Nullable Task[] ring = tasks;
    ring[tail++ & (ring.length - 1)] = task;
  }

  @Nullable Task peek() {
    return tasks[head & (tasks.length - 1)];
  }

  @Nullable Task poll() {
    if (isEmpty()) {
      return null;
    }
    @Nullable Task[] ring = tasks;
    int index = head++ & (ring.length - 1);
    Task task = ring[index];
    ring[index] = null;
    return task;
  }

  void trim() {
    if (tasks.length > KEPT && size() <= KEPT / 2) {
      resize(KEPT);
    }
  }

  private void resize(int capacity) {
    @Nullable Task[] ring = new Task[capacity];
    int size = size();
    int first = head & (tasks.length - 1);
    int beforeWrap = Math.min(size, tasks.length - first);
    System.arraycopy(tasks, first, ring, 0, beforeWrap);
    System.arraycopy(tasks, 0, ring, beforeWrap, size - beforeWrap);
    tasks = ring;
    head = 0;
    tail = size;
  }
}
