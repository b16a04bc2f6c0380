package dev.costep.channel;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.currentContext;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.withContext;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.Context;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.jobs.Scenario;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class ChannelTest extends Scenario {
  @Test
  void badCapacitiesAndHooksAreRefused() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> Channel.buffered(-1)))
        .hasMessageThat()
        .contains("at least 0, but is -1");
    assertThrows(IllegalArgumentException.class, () -> Channel.dropOldest(0));
    assertThrows(IllegalArgumentException.class, () -> Channel.dropLatest(0));
    assertThrows(NullPointerException.class, () -> Channel.conflated(null));
  }

  @Test
  void theBufferKeepsItsOrderAsItWrapsGrowsAndShrinks() {
    Channel<Integer> channel = Channel.buffered(Integer.MAX_VALUE - 1);
    Random random = new Random(1);
    int sent = 0;
    int received = 0;
    for (int burst = 1; burst < 50_000; burst *= 2) {
      for (int i = 0; i < burst; i++) {
        assertThat(channel.trySend(sent++)).isTrue();
      }
      for (int left = burst > 5_000 ? 0 : random.nextInt(burst); sent - received > left; ) {
        assertThat(channel.tryReceive()).isEqualTo(received++);
      }
    }
    assertThat(channel.tryReceive()).isNull();
  }

  @Test
  void waitingSendersKeepTheirOrderAndACancelledOneSendsNothing() {
    run(ChannelTestTasks.waitingSendersKeepTheirOrderAndACancelledOneSendsNothingBody(this));
  }

  @Suspend
  void waitingSendersKeepTheirOrderAndACancelledOneSendsNothingBody() {
    Channel<Integer> channel = Channel.buffered(1);
    List<Job> senders = new ArrayList<>();
    for (int element : List.of(0, 1, 2, 3)) {
      senders.add(launch(() -> channel.send(element)));
    }
    delay(1);
    senders.get(2).cancel();
    assertThat(channel.receive()).isEqualTo(0);
    assertThat(channel.trySend(9)).isFalse();
    channel.close();
    assertThat(channel.toList()).containsExactly(1, 3).inOrder();
  }

  @Test
  void aHookThatThrowsIsReportedAndStopsNothing() {
    run(ChannelTestTasks.aHookThatThrowsIsReportedAndStopsNothingBody(this));
  }

  @Suspend
  void aHookThatThrowsIsReportedAndStopsNothingBody() {
    List<String> reported = new ArrayList<>();
    Channel<String> channel =
        Channel.dropOldest(
            2,
            element -> {
              throw new IllegalStateException(element);
            });
    withContext(
        Context.onFailure(failure -> reported.add(failure.getMessage())),
        () -> {
          channel.send("a");
          channel.send("b");
          channel.send("c");
          channel.cancel();
        });
    assertThat(reported).containsExactly("a", "b", "c").inOrder();
  }

  @Test
  void aHookMayUseItsChannel() {
    AtomicReference<Channel<Integer>> self = new AtomicReference<>();
    self.set(Channel.conflated(dropped -> self.get().close()));
    self.get().trySend(1);
    self.get().trySend(2);
    assertThat(self.get().isClosedForSend()).isTrue();
  }

  @Test
  void aWaitCalledAsPlainJavaIsRefused() {
    Exception refusal =
        assertThrows(
            Exception.class, () -> Channel.class.getMethod("receive").invoke(Channel.unlimited()));
    assertThat(refusal).hasCauseThat().hasMessageThat().contains("plain Java");
  }

  @Test
  void aProducersChannelClosesAfterItsChildren() {
    run(ChannelTestTasks.aProducersChannelClosesAfterItsChildrenBody(this));
  }

  @Suspend
  void aProducersChannelClosesAfterItsChildrenBody() {
    Channel<String> words =
        Channel.produce(out -> {
          launch(() -> {
            delay(10);
            out.send("child");
          });
          out.send("body");
        });
    assertThat(words.toList()).containsExactly("body", "child").inOrder();
  }

  @Test
  void aProducerTakesAChannelAndAContext() {
    run(ChannelTestTasks.aProducerTakesAChannelAndAContextBody(this));
  }

  @Suspend
  void aProducerTakesAChannelAndAContextBody() {
    Channel<String> names =
        Channel.produce(
            Context.named("feed"),
            Channel.conflated(),
            out -> {
              out.send("replaced");
              out.send(currentContext().name());
            });
    delay(1);
    assertThat(names.toList()).containsExactly("feed");
    assertFails(IllegalArgumentException.class, () -> Channel.produce(names, out -> out.send("")));
  }

  @Test
  void aProducersFailureFailsItsScopeAndClosesItsChannel() {
    run(ChannelTestTasks.aProducersFailureFailsItsScopeAndClosesItsChannelBody(this));
  }

  @Suspend
  void aProducersFailureFailsItsScopeAndClosesItsChannelBody() {
    IOException failure = new IOException();
    Channel<Integer> channel = Channel.unlimited();
    IOException thrown =
        assertFails(
            IOException.class,
            () ->
                Channel.produce(
                    channel,
                    out -> {
                      out.send(1);
                      throw failure;
                    }));
    assertThat(thrown).isSameInstanceAs(failure);
    assertThat(channel.receive()).isEqualTo(1);
    assertThat(assertFails(IOException.class, () -> channel.receive())).isSameInstanceAs(failure);
  }

  @Test
  void cancellingAProducersChannelStopsItQuietly() {
    run(ChannelTestTasks.cancellingAProducersChannelStopsItQuietlyBody(this));
  }

  @Suspend
  void cancellingAProducersChannelStopsItQuietlyBody() {
    AtomicInteger cleanUps = new AtomicInteger();
    coroutineScope(() -> {
      Channel<Integer> endless =
          Channel.produce(out -> {
            try {
              while (true) {
                out.send(1);
              }
            } finally {
              cleanUps.incrementAndGet();
            }
          });
      endless.receive();
      delay(1);
      endless.cancel();
      Channel.produce(out -> cleanUps.set(-10)).cancel();
    });
    assertThat(cleanUps.get()).isEqualTo(1);
  }

  @Test
  void aCancelledProducerIsNotMistakenForTheEnd() {
    run(ChannelTestTasks.aCancelledProducerIsNotMistakenForTheEndBody(this));
  }

  @Suspend
  void aCancelledProducerIsNotMistakenForTheEndBody() {
    Channel<Integer> channel = Channel.produce(out -> awaitCancellation());
    currentJob().cancelChildren();
    assertThat(assertFails(ChannelClosedException.class, () -> channel.toList()))
        .hasCauseThat()
        .isInstanceOf(CancellationException.class);
  }
}
