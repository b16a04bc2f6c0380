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

/**
 * A write of one copied chunk, which is sent in full whatever happens to the caller. So the
 * position of the caller's buffer always says what will be sent.
 */
final class Write extends Operation<Integer, AsynchronousByteChannel> {
  private static final Map<AsynchronousByteChannel, Write> LEFT = leftovers();

  private final ByteBuffer chunk;

  private Write(ByteBuffer from) {
    byte[] bytes = new byte[Math.min(from.remaining(), CHUNK)];
    from.get(from.position(), bytes);
    chunk = ByteBuffer.wrap(bytes);
  }

  static @Nullable Object begin(Worker worker, AsynchronousByteChannel channel, ByteBuffer from) {
    requireNonNull(channel, "The channel is null");
    int total = requireNonNull(from, "The buffer is null").remaining();
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      return cancellation;
    }
    Write earlier = LEFT.remove(channel);
    return new Then() {
      @Override
      protected @Nullable Object resume(Carrier carrier, @Nullable Object last) {
        Object outcome = last;
        while (!(outcome instanceof Failure) && from.hasRemaining()) {
          outcome = nextChunk((Worker) carrier, channel, from);
          if (carrier.suspended()) {
            return carrier.suspend(this, 0, outcome);
          }
        }
        return outcome instanceof Failure ? outcome : carrier.ofInt(total);
      }
    }.after(worker, earlier == null ? null : earlier.await(worker, channel));
  }

  private static @Nullable Object nextChunk(
      Worker worker, AsynchronousByteChannel channel, ByteBuffer from) {
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      return cancellation;
    }
    Write write = new Write(from);
    channel.write(write.chunk, channel, write);
    from.position(from.position() + write.chunk.capacity());
    return write.await(worker, channel);
  }

  @Override
  public void completed(Integer count, AsynchronousByteChannel channel) {
    if (!chunk.hasRemaining()) {
      super.completed(count, channel);
      return;
    }
    try {
      channel.write(chunk, channel, this);
    } catch (RuntimeException refused) {
      failed(refused, channel);
    }
  }

  @Override
  void abandon(AsynchronousByteChannel channel) {
    LEFT.put(channel, this);
  }
}
