package dev.costep.flow;

import static java.util.Objects.requireNonNull;

import dev.costep.Suspend;
import dev.costep.SuspendRunnable;
import dev.costep.internal.flow.Running;
import dev.costep.internal.flow.Sink;
import dev.costep.internal.flow.Wakeup;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** The value behind a {@link StateFlow}. A change is one atomic write and a signal to each. */
final class State<T> implements Hot<T> {
  final AtomicReference<T> value;
  final Audience audience = new Audience();

  State(T initial) {
    value = new AtomicReference<>(Sink.value(initial));
  }

  T get() {
    return requireNonNull(value.get());
  }

  void set(T next) {
    if (!Sink.value(next).equals(get())) {
      value.set(next);
      audience.wakeAll();
    }
  }

  boolean compareAndSet(T expected, T next) {
    Sink.value(next);
    for (T seen = get(); seen.equals(expected); seen = get()) {
      if (seen.equals(next)) {
        return true;
      }
      if (value.compareAndSet(seen, next)) {
        audience.wakeAll();
        return true;
      }
    }
    return false;
  }

  @Override
  public List<T> replayCache() {
    return List.of(get());
  }

  @Override
  @Suspend
  public void subscribe(Sink<T> out, SuspendRunnable<?> joined) throws Exception {
    Audience.Member member = new Audience.Member();
    Running.checkActive();
    audience.add(member);
    try {
      audience.announceSize();
      joined.run();
      follow(member.wakeup, out);
    } finally {
      audience.remove(member);
      audience.announceSize();
    }
  }

  @Suspend
  void follow(Wakeup changed, Sink<T> out) throws Exception {
    T last = null;
    while (true) {
      T current = get();
      if (last == null || !current.equals(last)) {
        last = current;
        out.emit(current);
      }
      changed.await();
    }
  }
}
