package dev.costep.io;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.internal.Then;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousByteChannel;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A read into a buffer of its own, as the caller may be gone by the time the bytes arrive. */
final class Read extends Operation<Integer, AsynchronousByteChannel> {
  private static final Map<AsynchronousByteChannel, Read> LEFT = leftovers();

  private final ByteBuffer received;
  private int handedOver;

  private Read(int room) {
    received = ByteBuffer.allocate(Math.min(room, CHUNK));
  }

  static @Nullable Object begin(Worker worker, AsynchronousByteChannel channel, ByteBuffer into) {
    requireNonNull(channel, "The channel is null");
    if (requireNonNull(into, "The buffer is null").isReadOnly()) {
      throw new IllegalArgumentException("Cannot read into a read-only buffer");
    }
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      return cancellation;
    }
    if (!into.hasRemaining()) {
      return 0;
    }
    Read earlier = LEFT.remove(channel);
    Read read = earlier != null ? earlier : new Read(into.remaining());
    if (earlier == null) {
      channel.read(read.received, channel, read);
    }
    return new Then() {
      @Override
      protected @Nullable Object resume(Carrier carrier, @Nullable Object outcome) {
        return outcome instanceof Integer count && count > 0
            ? carrier.ofInt(read.handOver(channel, into))
            : outcome;
      }
    }.after(worker, read.await(worker, channel));
  }

  /** A caller that took this over may have less room than the one that began it. */
  private int handOver(AsynchronousByteChannel channel, ByteBuffer into) {
    int count = Math.min(received.position() - handedOver, into.remaining());
    into.put(received.array(), handedOver, count);
    handedOver += count;
    if (handedOver < received.position()) {
      abandon(channel);
    }
    return count;
  }

  @Override
  void abandon(AsynchronousByteChannel channel) {
    LEFT.put(channel, this);
  }
}
