package dev.costep.flow;

import static dev.costep.spi.Carrier.rethrow;

import dev.costep.Context;
import dev.costep.ContinuationTask;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.channel.Channel;
import dev.costep.channel.ChannelClosedException;
import dev.costep.internal.flow.Sink;
import java.util.NoSuchElementException;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The bodies of the operators that end a flow. Each throws checked failures undeclared. */
final class Terminals {
  private Terminals() {}

  @Suspend
  @SuppressWarnings("swallowed-cancellation") // It is rethrown as it is.
  static <T> void collect(Source<T> source, SuspendConsumer<? super T, ?> action) {
    try {
      source.run(Sink.of(action));
    } catch (Exception thrown) {
      throw rethrow(thrown);
    }
  }

  @Suspend
  @SuppressWarnings("swallowed-cancellation") // It is rethrown as it is.
  static <T> void collectLatest(Source<T> source, SuspendConsumer<? super T, ?> action) {
    try {
      Latest.collect(source, action);
    } catch (Exception thrown) {
      throw rethrow(thrown);
    }
  }

  /** The last value, if there is one, and how many there were. */
  @Suspend
  static <T> Cell<T> last(Source<T> source) {
    Cell<T> last = new Cell<>();
    collect(
        source,
        value -> {
          last.value = value;
          last.count++;
        });
    return last;
  }

  static <T> T present(@Nullable T value) {
    if (value == null) {
      throw new NoSuchElementException("The flow ended with no value");
    }
    return value;
  }

  /** Collects into a channel, which it closes with the flow's failure if there is one. */
  static <T> Channel<T> produce(Source<T> source, Scope scope) {
    Buffered<T> buffered = Buffered.around(source);
    Channel<T> channel = buffered.newChannel();
    ContinuationTask<Void> task = TerminalsTasks.send(buffered.producer(), channel);
    Context context = buffered.context();
    Job job = context == null ? scope.launch(task) : scope.launch(context, task);
    job.invokeOnCompletion(cause -> {
      if (cause == null) {
        channel.close();
      } else {
        channel.close(cause);
      }
    });
    channel.invokeOnClose(cause -> {
      if (cause instanceof CancellationException) {
        job.cancel();
      }
    });
    return channel;
  }

  @Suspend
  static <T> void send(Channel.Producer<T, ?> producer, Channel<T> channel) throws Exception {
    try {
      producer.produce(channel);
    } catch (ChannelClosedException refused) {
      // The receiver's cancel can reach a sender before it reaches the job.
      if (!channel.isClosedForSend()) {
        throw refused;
      }
    }
  }
}
