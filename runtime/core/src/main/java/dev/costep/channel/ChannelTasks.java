package dev.costep.channel;

import dev.costep.ContinuationTask;
import dev.costep.SuspendConsumer;
import dev.costep.internal.CallTask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The suspending methods of {@link Channel} as tasks, for steps and ordinary code. */
public final class ChannelTasks {
  private ChannelTasks() {}

  /** A task that calls {@link Channel#send}. */
  public static <T> ContinuationTask<Void> send(Channel<T> self, T value) {
    return new CallTask<>(carrier -> Channel_Steps.send(carrier, self, value));
  }

  /** A task that calls {@link Channel#receive}. */
  public static <T> ContinuationTask<T> receive(Channel<T> self) {
    return new CallTask<>(carrier -> Channel_Steps.receive(carrier, self));
  }

  /** A task that calls {@link Channel#receiveOrNull}. */
  public static <T> ContinuationTask<@Nullable T> receiveOrNull(Channel<T> self) {
    return new CallTask<>(carrier -> Channel_Steps.receiveOrNull(carrier, self));
  }

  /** A task that calls {@link Channel#forEach}. */
  public static <T, X extends Exception> ContinuationTask<Void> forEach(
      Channel<T> self, SuspendConsumer<? super T, X> action) {
    return new CallTask<>(carrier -> Channel_Steps.forEach(carrier, self, action));
  }

  /** A task that calls {@link Channel#toList}. */
  public static <T> ContinuationTask<List<T>> toList(Channel<T> self) {
    return new CallTask<>(carrier -> Channel_Steps.toList(carrier, self));
  }
}
