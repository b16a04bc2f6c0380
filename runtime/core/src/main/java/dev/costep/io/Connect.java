package dev.costep.io;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.internal.job.Worker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketAddress;
import java.nio.channels.AsynchronousSocketChannel;
import org.jspecify.annotations.Nullable;

/** A connect. If it is cancelled, it closes the socket. */
final class Connect extends Operation<@Nullable Void, AsynchronousSocketChannel> {
  private Connect() {}

  static @Nullable Object begin(
      Worker worker, AsynchronousSocketChannel socket, SocketAddress remote) {
    requireNonNull(socket, "The socket is null");
    requireNonNull(remote, "The address is null");
    Connect connect = new Connect();
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      connect.abandon(socket);
      return cancellation;
    }
    socket.connect(remote, socket, connect);
    return connect.await(worker, socket);
  }

  @Override
  void abandon(AsynchronousSocketChannel socket) {
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException("A cancelled connect could not close its socket", e);
    }
  }
}
