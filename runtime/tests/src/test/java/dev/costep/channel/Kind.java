package dev.costep.channel;

import java.util.function.Consumer;

/** Every kind of channel, for tests that hold of them all. */
enum Kind {
  RENDEZVOUS(0),
  BUFFERED(3),
  UNLIMITED(Integer.MAX_VALUE),
  CONFLATED(1),
  DROP_OLDEST(3),
  DROP_LATEST(3);

  final int capacity;

  Kind(int capacity) {
    this.capacity = capacity;
  }

  <T> Channel<T> create(Consumer<T> onUndelivered) {
    return switch (this) {
      case RENDEZVOUS -> Channel.rendezvous();
      case BUFFERED -> Channel.buffered(capacity, onUndelivered);
      case UNLIMITED -> Channel.unlimited(onUndelivered);
      case CONFLATED -> Channel.conflated(onUndelivered);
      case DROP_OLDEST -> Channel.dropOldest(capacity, onUndelivered);
      case DROP_LATEST -> Channel.dropLatest(capacity, onUndelivered);
    };
  }
}
