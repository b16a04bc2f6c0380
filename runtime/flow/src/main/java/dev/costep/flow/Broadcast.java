package dev.costep.flow;

import dev.costep.Suspend;
import dev.costep.SuspendRunnable;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.ShortLock;
import dev.costep.internal.flow.Sink;
import dev.costep.internal.flow.Wakeup;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The hand-over behind a {@link SharedFlow}. An emitter that finds no room queues, and goes
 * through:
 *
 * <pre>
 * queued    its value is not in the backlog; if it is cancelled, nobody gets the value
 * admitted  only with no buffer: its value is in the backlog, and it waits until all have read it
 * done      it is out of the queue, and its emit returns even if it has been cancelled
 * </pre>
 */
final class Broadcast<T> implements Hot<T> {
  /** One emit that has to wait. The lock guards it. */
  static final class Emission<T> {
    final Wakeup wakeup = new Wakeup();
    final T value;
    boolean admitted;
    volatile boolean done;

    Emission(T value) {
      this.value = value;
    }
  }

  final Audience audience = new Audience();

  private final ShortLock lock = new ShortLock();
  private final Backlog<T> backlog;
  private final long capacity;
  private final Overflow overflow;
  private final Set<Emission<T>> queue = new LinkedHashSet<>();

  Broadcast(int replay, int extraCapacity, Overflow overflow) {
    backlog = new Backlog<>(audience, Arguments.atLeast(0, replay, "replay"));
    capacity = (long) replay + Arguments.atLeast(0, extraCapacity, "extra capacity");
    this.overflow = Arguments.given(overflow, "overflow");
    if (capacity == 0 && overflow != Overflow.SUSPEND) {
      throw new IllegalArgumentException(
          overflow + " needs a buffer: make the replay or the extra capacity at least 1");
    }
  }

  boolean tryEmit(T value) {
    Sink.value(value);
    lock.lock();
    try {
      if (!queue.isEmpty() || (!hasRoom() && audience.size() > 0)) {
        if (overflow != Overflow.DROP_OLDEST) {
          return overflow == Overflow.DROP_LATEST;
        }
        backlog.skipOldest();
      }
      backlog.append(value);
    } finally {
      lock.unlock();
    }
    audience.wakeAll();
    return true;
  }

  @Suspend
  void emit(T value) {
    Running.checkActive();
    if (tryEmit(value)) {
      return;
    }
    Emission<T> emission = enqueue(value);
    try {
      while (!emission.done) {
        emission.wakeup.await();
      }
    } catch (CancellationException cancellation) {
      if (withdraw(emission)) {
        throw cancellation;
      }
    }
  }

  @Override
  @Suspend
  public void subscribe(Sink<T> out, SuspendRunnable<?> joined) throws Exception {
    Audience.Member member = new Audience.Member();
    Running.checkActive();
    join(member);
    try {
      audience.announceSize();
      joined.run();
      follow(member, out);
    } finally {
      leave(member);
    }
  }

  @Suspend
  void follow(Audience.Member member, Sink<T> out) throws Exception {
    while (true) {
      Running.checkActive();
      T value = read(member);
      if (value == null) {
        member.wakeup.await();
      } else {
        out.emit(value);
      }
    }
  }

  @Override
  public List<T> replayCache() {
    lock.lock();
    try {
      return backlog.replayCache();
    } finally {
      lock.unlock();
    }
  }

  void resetReplayCache() {
    lock.lock();
    try {
      backlog.resetReplayCache();
    } finally {
      lock.unlock();
    }
  }

  Emission<T> enqueue(T value) {
    Emission<T> emission = new Emission<>(value);
    lock.lock();
    try {
      queue.add(emission);
    } finally {
      lock.unlock();
    }
    advance();
    return emission;
  }

  /** False if collectors get the value all the same. */
  boolean withdraw(Emission<T> emission) {
    lock.lock();
    try {
      queue.remove(emission);
      return !emission.admitted;
    } finally {
      lock.unlock();
    }
  }

  void join(Audience.Member member) {
    lock.lock();
    try {
      backlog.join(member);
    } finally {
      lock.unlock();
    }
  }

  void leave(Audience.Member member) {
    lock.lock();
    try {
      backlog.leave(member);
    } finally {
      lock.unlock();
    }
    advance();
    audience.announceSize();
  }

  @Nullable T read(Audience.Member member) {
    T value;
    boolean unblocks;
    lock.lock();
    try {
      value = backlog.read(member);
      unblocks = value != null && !queue.isEmpty() && canAdmit();
    } finally {
      lock.unlock();
    }
    if (unblocks) {
      advance();
    }
    return value;
  }

  private boolean hasRoom() {
    return backlog.end() - backlog.slowest() < capacity;
  }

  private boolean canAdmit() {
    return hasRoom() || backlog.slowest() == backlog.end();
  }

  /** Moves the queue along as far as there is room, one emission for each turn of the lock. */
  private void advance() {
    boolean more = true;
    while (more) {
      Emission<T> first;
      boolean appends;
      lock.lock();
      try {
        if (queue.isEmpty() || !canAdmit()) {
          return;
        }
        first = queue.iterator().next();
        appends = !first.admitted;
        if (appends) {
          first.admitted = true;
          backlog.append(first.value);
        }
        if (backlog.end() - backlog.slowest() <= capacity) {
          queue.remove(first);
          first.done = true;
        }
        more = !queue.isEmpty() && canAdmit();
      } finally {
        lock.unlock();
      }
      if (appends) {
        audience.wakeAll();
      }
      if (first.done) {
        first.wakeup.signal();
      }
    }
  }
}
