package dev.costep.channel;

import dev.costep.ContinuationTask;
import dev.costep.internal.CallTask;

/** The suspending methods of {@link Channel.Producer} as tasks, for steps and ordinary code. */
public final class Channel_ProducerTasks {
  private Channel_ProducerTasks() {}

  /** A task that calls {@link Channel.Producer#produce}. */
  public static <T, X extends Exception> ContinuationTask<Void> produce(
      Channel.Producer<T, X> self, Channel<T> out) {
    return new CallTask<>(carrier -> Channel_Producer_Steps.produce(carrier, self, out));
  }
}
