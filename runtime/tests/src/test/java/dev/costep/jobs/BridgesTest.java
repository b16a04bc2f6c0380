package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.blocking;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.joinAll;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.nonCancellable;
import static dev.costep.Coroutines.runBlocking;
import static dev.costep.Coroutines.tryWithin;
import static dev.costep.Coroutines.withContext;
import static dev.costep.Coroutines.withTimeoutOrNull;
import static dev.costep.Coroutines.yieldNow;
import static java.time.Duration.ofMillis;

import dev.costep.Callback;
import dev.costep.Coroutines;
import dev.costep.Dispatcher;
import dev.costep.Dispatchers;
import dev.costep.FixedDispatcher;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.io.AsyncChannels;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

final class BridgesTest extends Scenario {
  @Test
  void aFutureFailsUnwrappedAndIsCancelledWithItsWait() {
    run(BridgesTestTasks.futures(this));
  }

  @Suspend
  void futures() throws Exception {
    var broken = CompletableFuture.<String>failedFuture(failure).thenApply(String::trim);
    assertThat(thrownBy(() -> await(broken))).isSameInstanceAs(failure);
    var slow = new CompletableFuture<String>();
    assertThat(withTimeoutOrNull(ofMillis(1), () -> await(slow))).isNull();
    assertThat(slow.isCancelled()).isTrue();
  }

  @Test
  void aCallbacksValueIsEitherTakenOrRefused() {
    run(BridgesTestTasks.callbacks(this));
  }

  @Suspend
  void callbacks() throws Exception {
    List<Callback<String>> callbacks = new ArrayList<>();
    Job takes = launch(() -> log.add(Coroutines.<String>awaitCallback(callbacks::add)));
    Job misses = launch(() -> log.add(Coroutines.<String>awaitCallback(callbacks::add)));
    yieldNow();
    callbacks.get(1).onCancel(() -> log.add("released"));
    assertThat(callbacks.get(0).resume("taken")).isTrue();
    currentJob().cancelChildren();
    assertThat(callbacks.get(1).resume("refused")).isFalse();
    joinAll(takes, misses);
    assertThat(log).containsExactly("released", "taken");
  }

  @Test
  void cancellationInterruptsABlockingCallAndWaitsForIt() {
    run(BridgesTestTasks.interrupts(this));
  }

  @Suspend
  void interrupts() throws Exception {
    var started = new CompletableFuture<Void>();
    Job job =
        launch(() ->
            blocking(() -> {
              try {
                started.complete(null);
                new CountDownLatch(1).await();
              } finally {
                log.add("unblocked");
              }
            }));
    await(started);
    job.cancelAndJoin();
    assertThat(log).containsExactly("unblocked");
    assertThat(
            thrownBy(() ->
                blocking(() -> {
                  throw failure;
                })))
        .isSameInstanceAs(failure);
  }

  @Test
  void withContextGoesThereAndComesBack() {
    run(BridgesTestTasks.hops(this));
  }

  @Suspend
  void hops() throws Exception {
    Thread home = Thread.currentThread();
    assertThat(withContext(Dispatchers.cpu(), () -> Thread.currentThread()))
        .isNotSameInstanceAs(home);
    assertThat(
            thrownBy(() ->
                withContext(
                    Dispatchers.io(),
                    () -> {
                      throw failure;
                    })))
        .isSameInstanceAs(failure);
    assertThat(Thread.currentThread()).isSameInstanceAs(home);
  }

  @Test
  void aRejectionFailsTheBlockAfterItsFinally() {
    run(BridgesTestTasks.rejection(this));
  }

  @Suspend
  void rejection() throws Exception {
    ExecutorService executor = Executors.newSingleThreadExecutor();
    Throwable thrown =
        thrownBy(() ->
            withContext(
                Dispatcher.from(executor),
                () -> {
                  try {
                    executor.shutdown();
                    yieldNow();
                    log.add("went on");
                  } finally {
                    nonCancellable(() -> delay(1));
                    log.add(Thread.currentThread().getName().startsWith("costep-io"));
                  }
                }));
    assertThat(thrown).isInstanceOf(RejectedExecutionException.class);
    assertThat(log).containsExactly(true);
  }

  @Test
  void closeRunsCleanUpThatWaits() {
    run(BridgesTestTasks.closing(this));
  }

  @Suspend
  void closing() throws Exception {
    var started = new CompletableFuture<Void>();
    var pool = new FixedDispatcher(2);
    Job job =
        launch(
            pool,
            () -> {
              try {
                started.complete(null);
                awaitCancellation();
              } finally {
                nonCancellable(() -> delay(2));
                log.add("cleaned up");
              }
            });
    await(started);
    blocking(pool::close);
    assertThat(log).containsExactly("cleaned up");
    assertThat(job.isCompleted()).isTrue();
  }

  @Test
  void aServerEchoesOverLoopbackAfterATimedOutRead() throws IOException {
    assertThat(runBlocking(BridgesTestTasks.echo(), IOException.class))
        .isEqualTo(new byte[] {4, 2});
  }

  @Suspend
  static byte[] echo() throws IOException {
    try (var server = AsynchronousServerSocketChannel.open();
        var client = AsynchronousSocketChannel.open()) {
      server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      return coroutineScope(() -> {
        launch(() -> {
          try (var connection = AsyncChannels.accept(server)) {
            for (var buffer = ByteBuffer.allocate(1);
                AsyncChannels.read(connection, buffer.clear()) >= 0; ) {
              AsyncChannels.write(connection, buffer.flip());
            }
          }
        });
        AsyncChannels.connect(client, server.getLocalAddress());
        var answer = ByteBuffer.allocate(2);
        assertThat(tryWithin(ofMillis(5), () -> AsyncChannels.read(client, answer))).isFalse();
        AsyncChannels.write(client, ByteBuffer.wrap(new byte[] {4, 2}));
        client.shutdownOutput();
        while (answer.hasRemaining()) {
          AsyncChannels.read(client, answer);
        }
        return answer.array();
      });
    }
  }
}
