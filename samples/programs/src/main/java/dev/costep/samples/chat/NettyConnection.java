package dev.costep.samples.chat;

import static dev.costep.Coroutines.awaitCallback;

import dev.costep.Callback;
import dev.costep.Suspend;
import dev.costep.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import org.jspecify.annotations.Nullable;

/** Turns Netty's callbacks into waits. It is used only on the socket's event loop. */
final class NettyConnection extends SimpleChannelInboundHandler<String> implements Connection {
  /** Holds one read's worth at most, because the socket is read only when this is empty. */
  private final Channel<String> lines = Channel.unlimited();

  private final SocketChannel socket;
  private ChannelFuture lastWrite;

  NettyConnection(SocketChannel socket) {
    this.socket = socket;
    this.lastWrite = socket.newSucceededFuture();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, String line) {
    lines.trySend(line);
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    lines.close();
  }

  /** A reset or an overlong line ends the session, as a plain close does. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    close();
  }

  @Override
  @Suspend
  public @Nullable String readLine() {
    String line = lines.tryReceive();
    if (line != null) {
      return line;
    }
    socket.read();
    return lines.receiveOrNull();
  }

  @Override
  @Suspend
  public void writeLine(String line) {
    lastWrite = socket.writeAndFlush(line + "\n");
    if (!socket.isWritable()) {
      flush();
    }
  }

  @Override
  @Suspend
  public void flush() {
    awaitCallback((Callback<Boolean> done) -> lastWrite.addListener(write -> done.resume(true)));
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored")
  public void close() {
    socket.close();
  }
}
