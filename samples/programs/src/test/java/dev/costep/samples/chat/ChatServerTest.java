package dev.costep.samples.chat;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.costep.Context;
import dev.costep.Job;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ChatServerTest {
  /** Unpooled, so that it counts every byte that has not been released. */
  private final UnpooledByteBufAllocator buffers = new UnpooledByteBufAllocator(true);

  private final List<Throwable> failures = new CopyOnWriteArrayList<>();
  private final List<Client> clients = new ArrayList<>();

  private record Client(Socket socket, BufferedReader in) {
    void say(String text) throws IOException {
      socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    void reset() throws IOException {
      socket.setSoLinger(true, 0);
      socket.close();
    }
  }

  private ChatServer start(Duration grace) {
    return new ChatServer(0, grace, buffers, Context.onFailure(failures::add));
  }

  private Client connect(ChatServer server, String name) throws IOException {
    Socket socket = new Socket(server.address().getAddress(), server.address().getPort());
    socket.setSoTimeout(30_000);
    Client client =
        new Client(
            socket, new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8), 64));
    clients.add(client);
    client.say(name + "\n");
    return client;
  }

  @AfterEach
  void nothingLeaked() throws IOException {
    for (Client client : clients) {
      client.socket().close();
    }
    assertThat(failures).isEmpty();
    assertThat(unreleasedBytes()).isEqualTo(0);
  }

  private long unreleasedBytes() {
    return buffers.metric().usedDirectMemory() + buffers.metric().usedHeapMemory();
  }

  @Test
  void holdsFiveThousandConnectionsAndLosesHalfAbruptly() throws Exception {
    ChatServer server = start(Duration.ofSeconds(30));
    try (server) {
      for (int i = 0; i < 5000; i++) {
        connect(server, "u" + i);
      }
      for (int i = 0; i < 5000; i++) {
        assertThat(clients.get(i).in().readLine()).isEqualTo("* welcome, u" + i);
      }
      List<Job> sessions = server.sessions.job().children();
      assertThat(sessions).hasSize(5000);
      CountDownLatch ended = new CountDownLatch(2500);
      sessions.forEach(session -> session.invokeOnCompletion(failure -> ended.countDown()));

      for (Client dropped : clients.subList(2500, 5000)) {
        dropped.say("half a line, which the decoder holds in a buffer");
        dropped.reset();
      }
      clients.get(0).say("still here?\n");
      ended.await();
      assertThat(server.sessions.job().children()).hasSize(2500);
      assertThat(server.room.size()).isEqualTo(2500);
      for (Client client : clients.subList(0, 2500)) {
        assertThat(client.in().readLine()).isEqualTo("u0: still here?");
      }
    }
    for (Client client : clients.subList(0, 2500)) {
      assertThat(client.in().lines().toList()).containsExactly("* the server is stopping");
    }
    assertThat(server.sessions.job().isCompleted()).isTrue();
  }

  @Test
  void aLineInPiecesArrivesAndAnOverlongOneEndsTheSession() throws IOException {
    try (ChatServer server = start(Duration.ZERO)) {
      Client ann = connect(server, "ann");
      assertThat(ann.in().readLine()).isEqualTo("* welcome, ann");
      // Longer than Netty's first read.
      ann.say("é".repeat(2000) + "\n");
      assertThat(ann.in().readLine()).isEqualTo("ann: " + "é".repeat(2000));
      ann.say("whole\nand a part");
      assertThat(ann.in().readLine()).isEqualTo("ann: whole");
      assertThat(unreleasedBytes()).isGreaterThan(0);
      ann.say("x".repeat(4097) + "\n");
      assertThat(ann.in().readLine()).isNull();
    }
  }
}
