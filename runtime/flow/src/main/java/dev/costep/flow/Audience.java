package dev.costep.flow;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.flow.Wakeup;
import org.jspecify.annotations.Nullable;

/**
 * The collectors of a hot flow, oldest first. Changes take the lock. Walking the list does not: a
 * member that has left keeps its link, so a walk reaches all who were there when it began.
 */
final class Audience {
  /** One collector. */
  static final class Member {
    final Wakeup wakeup = new Wakeup();

    /** In a shared flow, the number of its next value. */
    long cursor;

    volatile @Nullable Member next;
    private @Nullable Member previous;
  }

  /** Not a collector: the list starts after it. */
  final Member head = new Member();

  private Member tail = head;
  private volatile int size;

  /** Whether there has ever been a collector. */
  volatile boolean visited;

  /** For the one job that may be waiting for that. */
  final Wakeup firstVisit = new Wakeup();

  /** Made on demand, as it has an audience itself. */
  private volatile @Nullable State<Integer> count;

  int size() {
    return size;
  }

  /** Follow with {@link #announceSize}. */
  synchronized void add(Member member) {
    member.previous = tail;
    tail.next = member;
    tail = member;
    size = size + 1;
    visited = true;
  }

  /** Follow with {@link #announceSize}. */
  synchronized void remove(Member member) {
    Member before = requireNonNull(member.previous);
    Member after = member.next;
    before.next = after;
    if (after == null) {
      tail = before;
    } else {
      after.previous = before;
    }
    size = size - 1;
  }

  /** May run coroutines, so hold no lock. */
  void wakeAll() {
    for (Member member = head.next; member != null; member = member.next) {
      member.wakeup.signal();
    }
  }

  /** May run coroutines, so hold no lock. */
  void announceSize() {
    firstVisit.signal();
    State<Integer> watched = count;
    if (watched != null) {
      synchronized (this) {
        watched.value.set(size);
      }
      watched.audience.wakeAll();
    }
  }

  synchronized State<Integer> count() {
    State<Integer> watched = count;
    if (watched == null) {
      watched = new State<>(size);
      count = watched;
    }
    return watched;
  }
}
