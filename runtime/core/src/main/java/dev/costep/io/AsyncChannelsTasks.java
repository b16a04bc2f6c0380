package dev.costep.io;

import dev.costep.ContinuationTask;
import dev.costep.internal.CallTask;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousByteChannel;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;

/** The methods of {@link AsyncChannels} as tasks, for steps and ordinary code. */
public final class AsyncChannelsTasks {
  private AsyncChannelsTasks() {}

  /** A task that calls {@link AsyncChannels#accept(AsynchronousServerSocketChannel)}. */
  public static ContinuationTask<AsynchronousSocketChannel> accept(
      AsynchronousServerSocketChannel server) {
    return new CallTask<>(carrier -> AsyncChannels_Steps.accept(carrier, server));
  }

  /** A task that calls {@link AsyncChannels#connect(AsynchronousSocketChannel, SocketAddress)}. */
  public static ContinuationTask<Void> connect(
      AsynchronousSocketChannel socket, SocketAddress remote) {
    return new CallTask<>(carrier -> AsyncChannels_Steps.connect(carrier, socket, remote));
  }

  /** A task that calls {@link AsyncChannels#read(AsynchronousByteChannel, ByteBuffer)}. */
  public static ContinuationTask<Integer> read(AsynchronousByteChannel channel, ByteBuffer into) {
    return new CallTask<>(carrier -> AsyncChannels_Steps.read(carrier, channel, into));
  }

  /** A task that calls {@link AsyncChannels#write(AsynchronousByteChannel, ByteBuffer)}. */
  public static ContinuationTask<Integer> write(AsynchronousByteChannel channel, ByteBuffer from) {
    return new CallTask<>(carrier -> AsyncChannels_Steps.write(carrier, channel, from));
  }

  /** A task that calls {@link AsyncChannels#read(AsynchronousFileChannel, ByteBuffer, long)}. */
  public static ContinuationTask<Integer> read(
      AsynchronousFileChannel file, ByteBuffer into, long position) {
    return new CallTask<>(carrier -> AsyncChannels_Steps.read(carrier, file, into, position));
  }

  /** A task that calls {@link AsyncChannels#write(AsynchronousFileChannel, ByteBuffer, long)}. */
  public static ContinuationTask<Integer> write(
      AsynchronousFileChannel file, ByteBuffer from, long position) {
    return new CallTask<>(carrier -> AsyncChannels_Steps.write(carrier, file, from, position));
  }
}
