package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.Block;
import dev.costep.Job;
import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import org.jspecify.annotations.Nullable;

/** The body of the job that {@link Channel#produce} starts, and its tie to the channel. */
final class Production<T> extends Invoker implements Block<RuntimeException> {
  private final Channel<T> channel;
  private final Channel.Producer<T, ?> producer;

  Production(Channel<T> channel, Channel.Producer<T, ?> producer) {
    this.channel = requireNonNull(channel, "The channel is null");
    this.producer = requireNonNull(producer, "The producer is null");
    if (channel.conduit.producer != null || channel.isClosedForSend()) {
      throw new IllegalArgumentException(
          "produce needs a new channel, but this one is closed or has a producer. For several senders, launch them inside one producer.");
    }
  }

  /** Makes the end of {@code job} close the channel, and the channel's cancellation cancel it. */
  Channel<T> tieTo(Job job) {
    Conduit conduit = channel.conduit;
    conduit.producer = job;
    job.invokeOnCompletion(conduit::close);
    return channel;
  }

  @Override
  public @Nullable Object invoke(Carrier carrier, Object self) {
    return Channel_Producer_Steps.produce(carrier, producer, channel);
  }

  @Override
  public void run() {
    throw Carrier.plainCall();
  }
}
