package dev.costep.io;

import dev.costep.Suspend;
import dev.costep.spi.Carrier;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousByteChannel;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;

/**
 * Accept, connect, read and write, without holding a thread.
 *
 * <p>A cancelled accept, read or write leaves its channel open and loses nothing: the operation
 * goes on, and the next call here on that channel takes it over. Once a call has returned or
 * thrown, its buffer is no longer in use. A channel allows one reader and one writer at a time.
 */
@SuppressWarnings("DoNotCallSuggester")
public final class AsyncChannels {
  private AsyncChannels() {}

  /**
   * The next connection. One that arrives for a cancelled call is kept for the next; if there is no
   * next, it is closed when {@code server} is garbage collected.
   */
  @Suspend
  public static AsynchronousSocketChannel accept(AsynchronousServerSocketChannel server)
      throws IOException {
    throw Carrier.plainCall();
  }

  /** Connects {@code socket}. Cancellation closes it, as nothing else can stop the attempt. */
  @Suspend
  public static void connect(AsynchronousSocketChannel socket, SocketAddress remote)
      throws IOException {
    throw Carrier.plainCall();
  }

  /** Waits for at least one byte, if there is room for it. The number read, or -1 at the end. */
  @Suspend
  public static int read(AsynchronousByteChannel channel, ByteBuffer into) throws IOException {
    throw Carrier.plainCall();
  }

  /**
   * Writes all the remaining bytes, and returns their number. After a cancellation, the bytes
   * before the buffer's position are sent while the channel stays open, and the rest are not.
   * Writing an empty buffer waits for those.
   */
  @Suspend
  public static int write(AsynchronousByteChannel channel, ByteBuffer from) throws IOException {
    throw Carrier.plainCall();
  }

  /**
   * Reads at {@code position}. The number read, or -1 past the end. Once begun it runs to its end,
   * and the next wait sees a cancellation.
   */
  @Suspend
  public static int read(AsynchronousFileChannel file, ByteBuffer into, long position)
      throws IOException {
    throw Carrier.plainCall();
  }

  /**
   * Writes all the remaining bytes at {@code position}, and returns their number. Once begun it
   * runs to its end, and the next wait sees a cancellation.
   */
  @Suspend
  public static int write(AsynchronousFileChannel file, ByteBuffer from, long position)
      throws IOException {
    throw Carrier.plainCall();
  }
}
