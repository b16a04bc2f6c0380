package dev.costep.samples.chat;

import static dev.costep.Coroutines.joinAll;
import static dev.costep.Coroutines.runBlocking;
import static dev.costep.Coroutines.tryWithin;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.costep.Context;
import dev.costep.Dispatcher;
import dev.costep.Scope;
import dev.costep.Suspend;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.ServerSocketChannel;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.string.StringDecoder;
import io.netty.handler.codec.string.StringEncoder;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Runs each session as a coroutine on its socket's event loop. Listens on loopback only. */
final class ChatServer implements AutoCloseable {
  private static final int LONGEST_LINE = 4096;

  final Room room = new Room();
  final Scope sessions;
  private final Duration grace;
  private final EventLoopGroup loops = new MultiThreadIoEventLoopGroup(NioIoHandler.newFactory());
  private final ServerSocketChannel listener;

  /**
   * Port 0 picks a free one. On {@link #close}, sessions get {@code grace} to end by themselves.
   */
  ChatServer(int port, Duration grace, ByteBufAllocator buffers, Context context) {
    this.grace = grace;
    this.sessions = Scope.create(context.plus(Dispatcher.from(loops)));
    ServerBootstrap bootstrap =
        new ServerBootstrap()
            .group(loops)
            .channel(NioServerSocketChannel.class)
            .childOption(ChannelOption.AUTO_READ, false)
            .childOption(ChannelOption.ALLOCATOR, buffers)
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel socket) {
                    accept(socket);
                  }
                });
    ChannelFuture bound =
        bootstrap.bind(InetAddress.getLoopbackAddress(), port).awaitUninterruptibly();
    if (!bound.isSuccess()) {
      stopLoops();
      throw new IllegalStateException("Cannot listen on port " + port, bound.cause());
    }
    this.listener = (ServerSocketChannel) bound.channel();
  }

  InetSocketAddress address() {
    return listener.localAddress();
  }

  private void accept(SocketChannel socket) {
    NettyConnection client = new NettyConnection(socket);
    socket
        .pipeline()
        .addLast(
            new LineBasedFrameDecoder(LONGEST_LINE),
            new StringDecoder(UTF_8),
            new StringEncoder(UTF_8),
            client);
    sessions.launch(Dispatcher.from(socket.eventLoop()), RoomTasks.serve(room, client));
  }

  @Override
  public void close() {
    listener.close().syncUninterruptibly();
    runBlocking(ChatServerTasks.endSessions(this));
    stopLoops();
  }

  @Suspend
  void endSessions() {
    room.close();
    tryWithin(grace, () -> joinAll(sessions.job().children()));
    sessions.job().cancelAndJoin();
  }

  private void stopLoops() {
    loops.shutdownGracefully(0, 5, TimeUnit.SECONDS).syncUninterruptibly();
  }
}
