package dev.costep.flow;

import dev.costep.Suspend;
import dev.costep.internal.flow.Sink;

/** How one builder or operator runs. A {@link Flow} is the public face of one. */
interface Source<T> {
  /** Emits every value into {@code out}, from the calling coroutine and in its context. */
  @Suspend
  void run(Sink<T> out) throws Exception;
}
