package dev.costep.io;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.io.AsyncChannelsTasks.accept;
import static dev.costep.io.AsyncChannelsTasks.connect;
import static dev.costep.io.AsyncChannelsTasks.read;
import static dev.costep.io.AsyncChannelsTasks.write;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.ContinuationTask;
import dev.costep.Deferred;
import dev.costep.Dispatchers;
import dev.costep.EventLooper;
import dev.costep.Job;
import dev.costep.JobTasks;
import dev.costep.Result;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ReadPendingException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class AsyncChannelsTest {
  @AutoClose private final EventLooper looper = new EventLooper();
  @AutoClose private AsynchronousServerSocketChannel server;
  @AutoClose private AsynchronousSocketChannel near;
  @AutoClose private AsynchronousSocketChannel far;

  private static AsynchronousServerSocketChannel listen() throws IOException {
    return AsynchronousServerSocketChannel.open()
        .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  }

  @BeforeEach
  void connectOverLoopback() throws IOException {
    server = listen();
    near = AsynchronousSocketChannel.open().setOption(StandardSocketOptions.SO_SNDBUF, 65_536);
    run(connect(near, server.getLocalAddress()));
    far = run(accept(server));
  }

  private <T> T run(ContinuationTask<T> task) throws IOException {
    return looper.runBlocking(task, IOException.class);
  }

  /** Starts the call, and cancels it once it waits. */
  private void abandon(ContinuationTask<?> task) {
    Job job = looper.launch(task);
    looper.tick();
    job.cancel();
    looper.run();
    assertThat(job.isCancelled()).isTrue();
  }

  private static byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    new Random(count).nextBytes(bytes);
    return bytes;
  }

  private byte[] receive(int count) throws IOException {
    ByteBuffer all = ByteBuffer.allocate(count);
    while (all.hasRemaining()) {
      assertThat(run(read(far, all))).isGreaterThan(0);
    }
    return all.array();
  }

  @Test
  void aWriteSendsEverythingAndTheEndReadsAsMinusOne() throws IOException {
    byte[] sent = randomBytes(3_000_000);
    var written = looper.async(write(near, ByteBuffer.wrap(sent))).toFuture();
    assertThat(Arrays.mismatch(receive(sent.length), sent)).isEqualTo(-1);
    looper.run();
    assertThat(written.join()).isEqualTo(sent.length);
    near.close();
    assertThat(run(read(far, ByteBuffer.allocate(0)))).isEqualTo(0);
    assertThat(run(read(far, ByteBuffer.allocate(1)))).isEqualTo(-1);
  }

  @Test
  void theBytesOfACancelledReadGoToTheNextOnes() throws IOException {
    ByteBuffer first = ByteBuffer.allocate(100);
    abandon(read(far, first));
    abandon(read(far, first));
    run(write(near, ByteBuffer.wrap(new byte[] {1, 2, 3})));
    assertThat(receive(2)).isEqualTo(new byte[] {1, 2});
    assertThat(receive(1)).isEqualTo(new byte[] {3});
    assertThat(first.array()).isEqualTo(new byte[100]);
  }

  @Test
  void aCancelledWriteSendsExactlyWhatItTook() throws IOException {
    byte[] sent = randomBytes(32_000_000);
    ByteBuffer from = ByteBuffer.wrap(sent.clone());
    abandon(write(near, from));
    assertThat(from.hasRemaining()).isTrue();
    Arrays.fill(from.array(), 0, from.position(), (byte) 0);
    looper.launch(write(near, from));
    assertThat(Arrays.mismatch(receive(sent.length), sent)).isEqualTo(-1);
  }

  @Test
  void cancellationsThatRaceTheBytesLoseNone() throws IOException {
    byte[] sent = randomBytes(1_000_000);
    var writer = Dispatchers.cpu().async(write(near, ByteBuffer.wrap(sent))).toFuture();
    ByteBuffer all = ByteBuffer.allocate(sent.length);
    var random = new Random(3);
    while (all.position() < sent.length) {
      all.limit(Math.min(sent.length, all.position() + 1 + random.nextInt(2_000)));
      Job reader = Dispatchers.cpu().launch(read(far, all));
      if (random.nextBoolean()) {
        for (int spins = random.nextInt(500); spins > 0; spins--) {
          Thread.onSpinWait();
        }
        reader.cancel();
      }
      run(JobTasks.join(reader));
    }
    assertThat(writer.join()).isEqualTo(sent.length);
    assertThat(Arrays.mismatch(all.array(), sent)).isEqualTo(-1);
  }

  @Test
  void theConnectionOfACancelledAcceptGoesToTheNextOne() throws IOException {
    abandon(accept(server));
    abandon(accept(server));
    try (var client = new Socket()) {
      client.connect(server.getLocalAddress());
      try (var accepted = run(accept(server))) {
        assertThat(accepted.getRemoteAddress()).isEqualTo(client.getLocalSocketAddress());
      }
    }
  }

  @Test
  void aConnectionThatNobodyTakesIsClosedWithItsServer() throws IOException {
    abandon(accept(server));
    try (var client = AsynchronousSocketChannel.open()) {
      run(connect(client, server.getLocalAddress()));
      Deferred<Integer> end = Dispatchers.cpu().async(read(client, ByteBuffer.allocate(1)));
      server.close();
      server = listen();
      while (!end.isCompleted()) {
        System.gc();
      }
      // A reset, if the server was closed before it had accepted.
      Result<Integer> result = end.result();
      assertThat(result.isSuccess() ? result.get() == -1 : result.failure() instanceof IOException)
          .isTrue();
    }
  }

  @Test
  void aCancelledConnectClosesItsSocket() throws IOException {
    List<AsynchronousSocketChannel> sockets = new ArrayList<>();
    try (var busy =
        AsynchronousServerSocketChannel.open()
            .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1)) {
      // Once the backlog is full, a connect has to wait.
      Job attempt;
      do {
        sockets.add(0, AsynchronousSocketChannel.open());
        attempt = looper.launch(connect(sockets.get(0), busy.getLocalAddress()));
        looper.tick();
      } while (attempt.isCompleted() || sockets.size() < 8);
      attempt.cancel();
      assertThat(sockets.get(0).isOpen()).isFalse();
      looper.close();
    } finally {
      for (var socket : sockets) {
        socket.close();
      }
    }
  }

  @Test
  void failuresArriveAsTheJdkGaveThem() throws IOException {
    Deferred<Integer> waiting = looper.async(read(far, ByteBuffer.allocate(1)));
    looper.tick();
    assertThrows(ReadPendingException.class, () -> run(read(far, ByteBuffer.allocate(1))));
    far.close();
    looper.run();
    assertThat(waiting.result().failure()).isInstanceOf(AsynchronousCloseException.class);
    assertThrows(ClosedChannelException.class, () -> run(write(far, ByteBuffer.allocate(1))));
    assertThrows(
        IllegalArgumentException.class,
        () -> run(read(near, ByteBuffer.allocate(1).asReadOnlyBuffer())));
  }

  @Test
  void aFileIsReadAndWrittenAtAPosition(@TempDir Path directory) throws IOException {
    try (var file =
        AsynchronousFileChannel.open(
            directory.resolve("data"),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      assertThat(run(write(file, ByteBuffer.wrap(new byte[] {7, 8, 9}), 2))).isEqualTo(3);
      ByteBuffer into = ByteBuffer.allocate(3);
      assertThat(run(read(file, into, 1))).isEqualTo(3);
      assertThat(into.array()).isEqualTo(new byte[] {0, 7, 8});
      assertThat(run(read(file, into.clear(), 5))).isEqualTo(-1);
    }
  }
}
