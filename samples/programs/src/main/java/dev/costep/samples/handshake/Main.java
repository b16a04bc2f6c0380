package dev.costep.samples.handshake;

import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.blocking;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.launchBackground;
import static dev.costep.Coroutines.runBlocking;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.costep.Suspend;
import dev.costep.channel.Channel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.function.Consumer;

/** Shakes hands over UDP on loopback, with a server that misses every other message. */
public final class Main {
  private static final int LONGEST_MESSAGE = 512;

  private Main() {}

  public static void main(String[] args) throws IOException {
    System.out.println(
        "session " + runBlocking(MainTasks.overUdp(System.out::println), IOException.class));
  }

  @Suspend
  static String overUdp(Consumer<String> log) throws IOException {
    InetSocketAddress anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try (DatagramChannel server = DatagramChannel.open().bind(anyPort);
        DatagramChannel client = DatagramChannel.open().bind(anyPort)) {
      server.connect(client.getLocalAddress());
      client.connect(server.getLocalAddress());
      return coroutineScope(() -> {
        Channel<String> replies = Channel.buffered(8);
        launchBackground(() -> serve(server, log));
        launchBackground(() -> {
          while (true) {
            replies.send(receive(client));
          }
        });
        return await(new HandshakeTask(new Handshake(message -> send(client, message), replies)));
      });
    }
  }

  @Suspend
  private static void serve(DatagramChannel socket, Consumer<String> log) throws IOException {
    while (true) {
      log.accept("-> " + receive(socket) + " (lost)");
      String request = receive(socket);
      String reply = request.startsWith("HELLO") ? "COOKIE c7" : "READY s42";
      log.accept("-> " + request);
      log.accept("<- " + reply);
      send(socket, reply);
    }
  }

  @Suspend
  private static String receive(DatagramChannel socket) throws IOException {
    ByteBuffer packet = ByteBuffer.allocate(LONGEST_MESSAGE);
    blocking(() -> socket.read(packet));
    return UTF_8.decode(packet.flip()).toString();
  }

  private static void send(DatagramChannel socket, String message) {
    try {
      socket.write(UTF_8.encode(message));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
