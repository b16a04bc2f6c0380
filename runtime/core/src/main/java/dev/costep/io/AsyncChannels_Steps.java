package dev.costep.io;

import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousByteChannel;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link AsyncChannels}.
 *
 * @hidden
 */
public final class AsyncChannels_Steps {
  private AsyncChannels_Steps() {}

  public static @Nullable Object accept(Carrier carrier, AsynchronousServerSocketChannel server) {
    return Accept.begin(Worker.of(carrier), server);
  }

  public static @Nullable Object connect(
      Carrier carrier, AsynchronousSocketChannel socket, SocketAddress remote) {
    return Connect.begin(Worker.of(carrier), socket, remote);
  }

  public static @Nullable Object read(
      Carrier carrier, AsynchronousByteChannel channel, ByteBuffer into) {
    return Read.begin(Worker.of(carrier), channel, into);
  }

  public static @Nullable Object write(
      Carrier carrier, AsynchronousByteChannel channel, ByteBuffer from) {
    return Write.begin(Worker.of(carrier), channel, from);
  }

  public static @Nullable Object read(
      Carrier carrier, AsynchronousFileChannel file, ByteBuffer into, long position) {
    return FileTransfer.read(Worker.of(carrier), file, into, position);
  }

  public static @Nullable Object write(
      Carrier carrier, AsynchronousFileChannel file, ByteBuffer from, long position) {
    return FileTransfer.write(Worker.of(carrier), file, from, position);
  }
}
