package dev.costep.flow;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values that a shared flow keeps, numbered from 0, and how far its collectors have read. The
 * caller provides the lock.
 *
 * <pre>
 * oldest kept = min(replayFrom, slowest) &lt;= each cursor &lt;= end
 * </pre>
 */
final class Backlog<T> {
  private final Audience audience;
  private final int replay;
  private @Nullable Object[] ring = new Object[2];
  private long oldest;
  private long replayFrom;
  private long end;

  /** The lowest cursor, or the end if there is no collector. */
  private long slowest;

  /** How many collectors are there, so that only the last to move on looks for the next slowest. */
  private int atSlowest;

  Backlog(Audience audience, int replay) {
    this.audience = audience;
    this.replay = replay;
  }

  long end() {
    return end;
  }

  long slowest() {
    return slowest;
  }

  void append(T value) {
    if (end - oldest == ring.length) {
      grow();
    }
    ring[slot(end++)] = value;
    replayFrom = Math.max(replayFrom, end - replay);
    if (atSlowest == 0) {
      slowest = end;
    }
    trim();
  }

  /** Makes the slowest collectors miss their next value. */
  void skipOldest() {
    for (Audience.Member each = audience.head.next; each != null; each = each.next) {
      each.cursor = Math.max(each.cursor, slowest + 1);
    }
    findSlowest();
  }

  void join(Audience.Member member) {
    member.cursor = replayFrom;
    audience.add(member);
    if (atSlowest == 0 || replayFrom < slowest) {
      slowest = replayFrom;
      atSlowest = 1;
    } else if (replayFrom == slowest) {
      atSlowest++;
    }
  }

  void leave(Audience.Member member) {
    audience.remove(member);
    vacate(member.cursor);
  }

  /** Null if {@code member} has read everything. */
  @Nullable T read(Audience.Member member) {
    if (member.cursor == end) {
      return null;
    }
    T value = at(member.cursor);
    vacate(member.cursor++);
    return value;
  }

  List<T> replayCache() {
    List<T> values = new ArrayList<>();
    for (long number = replayFrom; number < end; number++) {
      values.add(at(number));
    }
    return Collections.unmodifiableList(values);
  }

  void resetReplayCache() {
    replayFrom = end;
    trim();
  }

  private void vacate(long cursor) {
    if (cursor == slowest && --atSlowest == 0) {
      findSlowest();
    }
  }

  private void findSlowest() {
    slowest = end;
    atSlowest = 0;
    for (Audience.Member each = audience.head.next; each != null; each = each.next) {
      if (each.cursor < slowest) {
        slowest = each.cursor;
        atSlowest = 1;
      } else if (each.cursor == slowest) {
        atSlowest++;
      }
    }
    trim();
  }

  private void trim() {
    for (long needed = Math.min(replayFrom, slowest); oldest < needed; oldest++) {
      ring[slot(oldest)] = null;
    }
  }

  private void grow() {
    @Nullable Object[] larger = new Object[Math.multiplyExact(2, ring.length)];
    for (long number = oldest; number < end; number++) {
      larger[(int) number & (larger.length - 1)] = ring[slot(number)];
    }
    ring = larger;
  }

  @SuppressWarnings("unchecked") // Only append writes to it.
  private T at(long number) {
    return (T) requireNonNull(ring[slot(number)]);
  }

  private int slot(long number) {
    return (int) number & (ring.length - 1);
  }
}
