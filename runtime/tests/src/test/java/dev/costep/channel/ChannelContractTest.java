package dev.costep.channel;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.awaitAll;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.channel.Select.select;

import dev.costep.Deferred;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.jobs.Scenario;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What every kind of channel does. */
@ParameterizedClass
@EnumSource(Kind.class)
class ChannelContractTest extends Scenario {
  private final List<Integer> undelivered = new ArrayList<>();
  private final List<Integer> received = new ArrayList<>();
  private final Kind kind;
  private final Channel<Integer> channel;

  ChannelContractTest(Kind kind) {
    this.kind = kind;
    channel = kind.create(undelivered::add);
  }

  @Test
  void aReceiverThatKeepsUpGetsEverythingInOrder() {
    run(ChannelContractTestTasks.aReceiverThatKeepsUpGetsEverythingInOrderBody(this));
  }

  @Suspend
  void aReceiverThatKeepsUpGetsEverythingInOrderBody() {
    launch(() -> {
      for (int i = 0; i < 20; i++) {
        delay(1);
        channel.send(i);
      }
      channel.close();
    });
    List<Integer> all = channel.toList();
    assertThat(all).hasSize(20);
    assertThat(all).isInStrictOrder();
    assertThat(undelivered).isEmpty();
  }

  @Test
  void aLateReceiverGetsWhatTheKindKeeps() {
    run(ChannelContractTestTasks.aLateReceiverGetsWhatTheKindKeepsBody(this));
  }

  @Suspend
  void aLateReceiverGetsWhatTheKindKeepsBody() {
    List<Integer> returned = new ArrayList<>();
    launch(() -> {
      for (int i = 1; i <= 5; i++) {
        channel.send(i);
        returned.add(i);
      }
      channel.close();
    });
    delay(1);
    assertThat(returned)
        .hasSize(kind == Kind.RENDEZVOUS || kind == Kind.BUFFERED ? kind.capacity : 5);
    List<Integer> kept =
        switch (kind) {
          case CONFLATED -> List.of(5);
          case DROP_OLDEST -> List.of(3, 4, 5);
          case DROP_LATEST -> List.of(1, 2, 3);
          default -> List.of(1, 2, 3, 4, 5);
        };
    assertThat(channel.toList()).isEqualTo(kept);
    returned.removeAll(kept);
    assertThat(undelivered).isEqualTo(returned);
  }

  @Test
  void receiversAreServedInOrderOfArrivalWithoutTheCancelledOnes() {
    run(
        ChannelContractTestTasks.receiversAreServedInOrderOfArrivalWithoutTheCancelledOnesBody(
            this));
  }

  @Suspend
  void receiversAreServedInOrderOfArrivalWithoutTheCancelledOnesBody() {
    List<Deferred<Integer>> receivers = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      receivers.add(async(() -> channel.receive()));
    }
    delay(1);
    for (int place : List.of(5, 2, 0)) {
      receivers.remove(place).cancel();
    }
    receivers.add(async(() -> channel.receive()));
    delay(1);
    for (int i = 0; i < 4; i++) {
      assertThat(channel.trySend(i)).isTrue();
    }
    assertThat(awaitAll(receivers)).containsExactly(0, 1, 2, 3).inOrder();
  }

  @Test
  void aReceiverCancelledAfterTheHandOverKeepsTheElement() {
    run(ChannelContractTestTasks.aReceiverCancelledAfterTheHandOverKeepsTheElementBody(this));
  }

  @Suspend
  void aReceiverCancelledAfterTheHandOverKeepsTheElementBody() {
    Job receiver =
        launch(() -> {
          received.add(channel.receive());
          channel.receive();
          received.add(-1);
        });
    delay(1);
    channel.send(7);
    receiver.cancelAndJoin();
    assertThat(received).containsExactly(7);
    assertThat(undelivered).isEmpty();
  }

  @Test
  void aCancelledJobNeitherSendsNorReceives() {
    run(ChannelContractTestTasks.aCancelledJobNeitherSendsNorReceivesBody(this));
  }

  @Suspend
  void aCancelledJobNeitherSendsNorReceivesBody() {
    launch(() -> channel.send(1));
    delay(1);
    launch(
            () -> {
              currentJob().cancel();
              try {
                received.add(channel.receive());
              } finally {
                channel.send(2);
              }
            })
        .join();
    channel.close();
    assertThat(received).isEmpty();
    assertThat(channel.toList()).containsExactly(1);
  }

  @Test
  void closingRefusesSendsAndDeliversWhatCameBefore() {
    run(ChannelContractTestTasks.closingRefusesSendsAndDeliversWhatCameBeforeBody(this));
  }

  @Suspend
  void closingRefusesSendsAndDeliversWhatCameBeforeBody() {
    launch(() -> channel.send(1));
    delay(1);
    assertThat(channel.close()).isTrue();
    assertThat(channel.close(new IOException())).isFalse();
    assertThat(channel.isClosedForSend()).isTrue();
    assertThat(channel.isClosedForReceive()).isFalse();
    assertThat(channel.trySend(2)).isFalse();
    assertFails(ChannelClosedException.class, () -> channel.send(3));
    assertThat(channel.tryReceive()).isEqualTo(1);
    assertThat(channel.isClosedForReceive()).isTrue();
    assertThat(channel.tryReceive()).isNull();
    assertThat(channel.receiveOrNull()).isNull();
    assertFails(ChannelClosedException.class, () -> channel.receive());
    assertThat(undelivered).isEmpty();
  }

  @Test
  void closingEndsTheWaitingReceivers() {
    run(ChannelContractTestTasks.closingEndsTheWaitingReceiversBody(this));
  }

  @Suspend
  void closingEndsTheWaitingReceiversBody() {
    Deferred<Integer> lenient = async(() -> channel.receiveOrNull());
    launch(() -> assertFails(ChannelClosedException.class, () -> channel.receive()));
    launch(() -> channel.forEach(received::add));
    delay(1);
    channel.close();
    assertThat(lenient.await()).isNull();
  }

  @Test
  void theCauseComesAfterTheElements() {
    run(ChannelContractTestTasks.theCauseComesAfterTheElementsBody(this));
  }

  @Suspend
  void theCauseComesAfterTheElementsBody() {
    IOException cause = new IOException("torn");
    launch(() -> channel.send(1));
    delay(1);
    channel.close(cause);
    assertThat(assertFails(IOException.class, () -> channel.forEach(received::add)))
        .isSameInstanceAs(cause);
    assertThat(received).containsExactly(1);
    assertThat(assertFails(IOException.class, () -> channel.receiveOrNull()))
        .isSameInstanceAs(cause);
    assertThat(assertFails(ChannelClosedException.class, () -> channel.send(2)))
        .hasCauseThat()
        .isSameInstanceAs(cause);
  }

  @Test
  void cancellingGivesEachElementToTheHookOrBackToItsSender() {
    run(ChannelContractTestTasks.cancellingGivesEachElementToTheHookOrBackToItsSenderBody(this));
  }

  @Suspend
  void cancellingGivesEachElementToTheHookOrBackToItsSenderBody() {
    List<Integer> refused = new ArrayList<>();
    for (int element : List.of(1, 2, 3, 4, 5)) {
      launch(() -> {
        try {
          channel.send(element);
        } catch (ChannelClosedException e) {
          refused.add(element);
        }
      });
    }
    delay(1);
    channel.close();
    channel.cancel();
    channel.cancel();
    delay(1);
    refused.addAll(undelivered);
    assertThat(refused).containsExactly(1, 2, 3, 4, 5);
    assertThat(assertFails(ChannelClosedException.class, () -> channel.toList()))
        .hasMessageThat()
        .contains("cancelled");
  }

  @Test
  void cancellingFailsAWaitingReceiverAndNeverEndsItSilently() {
    run(ChannelContractTestTasks.cancellingFailsAWaitingReceiverAndNeverEndsItSilentlyBody(this));
  }

  @Suspend
  void cancellingFailsAWaitingReceiverAndNeverEndsItSilentlyBody() {
    launch(() -> assertFails(ChannelClosedException.class, () -> channel.receiveOrNull()));
    delay(1);
    channel.cancel();
  }

  @Test
  void cancellingAChannelThatHasEndedChangesNothing() {
    run(ChannelContractTestTasks.cancellingAChannelThatHasEndedChangesNothingBody(this));
  }

  @Suspend
  void cancellingAChannelThatHasEndedChangesNothingBody() {
    channel.close();
    channel.cancel();
    assertThat(channel.toList()).isEmpty();
  }

  @Test
  void aFailedActionLeavesTheRestInTheChannel() {
    run(ChannelContractTestTasks.aFailedActionLeavesTheRestInTheChannelBody(this));
  }

  @Suspend
  void aFailedActionLeavesTheRestInTheChannelBody() {
    launch(() -> {
      channel.send(1);
      delay(5);
      channel.send(2);
    });
    assertFails(
        IOException.class,
        () ->
            channel.forEach(element -> {
              delay(10);
              throw new IOException();
            }));
    assertThat(channel.receive()).isEqualTo(2);
  }

  @Test
  void selectSendsAndReceives() {
    run(ChannelContractTestTasks.selectSendsAndReceivesBody(this));
  }

  @Suspend
  void selectSendsAndReceivesBody() {
    launch(() -> select(channel.onSend(4, () -> delay(1))));
    int doubled = select(channel.onReceive(element -> 2 * element));
    assertThat(doubled).isEqualTo(8);
  }

  @Test
  void closeHandlersRunOnce() {
    List<Throwable> causes = new ArrayList<>();
    IOException cause = new IOException();
    channel.invokeOnClose(causes::add);
    channel.close(cause);
    channel.cancel();
    channel.invokeOnClose(causes::add);
    assertThat(causes).containsExactly(cause, cause);
  }

  @Test
  void nullsAreRefused() {
    run(ChannelContractTestTasks.nullsAreRefusedBody(this));
  }

  @Suspend
  void nullsAreRefusedBody() {
    assertThat(assertFails(NullPointerException.class, () -> channel.send(null)))
        .hasMessageThat()
        .contains("cannot carry null");
    assertFails(NullPointerException.class, () -> channel.trySend(null));
    assertFails(NullPointerException.class, () -> channel.onSend(null, () -> 1));
    assertFails(NullPointerException.class, () -> channel.forEach(null));
    assertFails(NullPointerException.class, () -> channel.close(null));
    assertThat(channel.isClosedForSend()).isFalse();
  }
}
