package dev.costep.channel;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.asyncLazy;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.joinAll;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.now;
import static dev.costep.Coroutines.supervisorScope;
import static dev.costep.Coroutines.withContext;
import static dev.costep.channel.Select.onAwait;
import static dev.costep.channel.Select.onJoin;
import static dev.costep.channel.Select.onTimeout;
import static dev.costep.channel.Select.select;
import static java.time.Duration.ofMillis;

import dev.costep.CompletableDeferred;
import dev.costep.Context;
import dev.costep.Deferred;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.channel.Select.Clause;
import dev.costep.jobs.Scenario;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class SelectTest extends Scenario {
  private final Channel<String> first = Channel.buffered(1);
  private final Channel<String> second = Channel.buffered(1);

  @Test
  void ofTheReadyClausesOnlyTheFirstListedTakesEffect() {
    run(SelectTestTasks.ofTheReadyClausesOnlyTheFirstListedTakesEffectBody(this));
  }

  @Suspend
  void ofTheReadyClausesOnlyTheFirstListedTakesEffectBody() {
    first.send("a");
    second.send("b");
    String chosen =
        select(second.onReceive(word -> word.concat("!")), first.onReceive(word -> word));
    assertThat(chosen).isEqualTo("b!");
    assertThat(select(onTimeout(ofMillis(0), () -> "now"), first.onReceive(word -> word)))
        .isEqualTo("now");
    assertThat(select(first.onSend("x", () -> 1), second.onSend("y", () -> 2))).isEqualTo(2);
    assertThat(first.tryReceive()).isEqualTo("a");
    assertThat(second.tryReceive()).isEqualTo("y");
  }

  @Test
  void aSecondEventBeforeItResumesIsLeftAlone() {
    run(SelectTestTasks.aSecondEventBeforeItResumesIsLeftAloneBody(this));
  }

  @Suspend
  void aSecondEventBeforeItResumesIsLeftAloneBody() {
    launch(() -> {
      second.send("b");
      first.send("a");
    });
    String chosen = select(first.onReceive(word -> word), second.onReceive(word -> word));
    assertThat(chosen).isEqualTo("b");
    assertThat(first.tryReceive()).isEqualTo("a");
  }

  @Test
  void everyClauseTakesALambdaWithNoResultThatMaySuspend() {
    run(SelectTestTasks.everyClauseTakesALambdaWithNoResultThatMaySuspendBody(this));
  }

  @Suspend
  void everyClauseTakesALambdaWithNoResultThatMaySuspendBody() {
    Deferred<String> answer = async(() -> "answer");
    select(
        onAwait(
            answer,
            word -> {
              delay(1);
              log.add(word);
            }));
    select(
        onJoin(
            answer,
            () -> {
              delay(1);
              log.add("joined");
            }));
    select(first.onSend("sent", () -> delay(1)));
    select(
        first.onReceive(word -> {
          delay(1);
          log.add(word);
        }));
    select(
        first.onReceive(word -> log.add(word)),
        onTimeout(
            ofMillis(5),
            () -> {
              log.add("late");
            }));
    first.close();
    select(
        first.onReceiveOrNull(word -> {
          log.add(word);
        }));
    assertThat(log).containsExactly("answer", "joined", "sent", "late", null).inOrder();
    assertThat(now()).isEqualTo(ofMillis(9));
  }

  @Test
  void aListOfClausesCanBeUsedAgain() {
    run(SelectTestTasks.aListOfClausesCanBeUsedAgainBody(this));
  }

  @Suspend
  void aListOfClausesCanBeUsedAgainBody() {
    List<Clause<String, RuntimeException>> clauses =
        List.of(
            onTimeout(ofMillis(30), () -> "slow"),
            onTimeout(ofMillis(20), () -> "quick"),
            first.onReceive(word -> word));
    assertThat(select(clauses)).isEqualTo("quick");
    assertThat(select(clauses)).isEqualTo("quick");
    first.send("word");
    assertThat(select(clauses)).isEqualTo("word");
    assertThat(now()).isEqualTo(ofMillis(40));
  }

  @Test
  void aSelectDoesNotMeetItself() {
    run(SelectTestTasks.aSelectDoesNotMeetItselfBody(this));
  }

  @Suspend
  void aSelectDoesNotMeetItselfBody() {
    Channel<String> both = Channel.rendezvous();
    launch(() -> {
      delay(10);
      log.add(both.receive());
    });
    assertThat(select(both.onReceive(word -> word), both.onSend("out", () -> "sent")))
        .isEqualTo("sent");
    delay(1);
    assertThat(log).containsExactly("out");
    assertThat(both.trySend("nobody")).isFalse();
  }

  @Test
  void aClosedChannelIsAnEvent() {
    run(SelectTestTasks.aClosedChannelIsAnEventBody(this));
  }

  @Suspend
  void aClosedChannelIsAnEventBody() {
    launch(() -> first.close());
    assertFails(ChannelClosedException.class, () -> select(first.onReceive(word -> word)));
    assertFails(ChannelClosedException.class, () -> select(first.onSend("a", () -> 1)));
    second.send("full");
    launch(() -> second.cancel());
    assertFails(ChannelClosedException.class, () -> select(second.onSend("b", () -> 1)));
  }

  @Test
  void jobClausesActAsAwaitAndJoinDo() {
    run(SelectTestTasks.jobClausesActAsAwaitAndJoinDoBody(this));
  }

  @Suspend
  void jobClausesActAsAwaitAndJoinDoBody() {
    IOException failure = new IOException();
    CompletableDeferred<String> failing = CompletableDeferred.of();
    launch(() -> failing.completeExceptionally(failure));
    assertThat(assertFails(IOException.class, () -> select(onAwait(failing, word -> word))))
        .isSameInstanceAs(failure);
    assertThat(select(onJoin(failing, () -> "over"))).isEqualTo("over");
    Deferred<String> lazy = asyncLazy(() -> null);
    String chosen = select(onAwait(lazy, word -> "got " + word));
    assertThat(chosen).isEqualTo("got null");
    Deferred<String> cancelled = async(() -> "never");
    cancelled.cancel();
    assertFails(CompletionException.class, () -> select(onAwait(cancelled, word -> word)));
  }

  @Test
  void aFailureThatLosesIsStillReported() {
    run(SelectTestTasks.aFailureThatLosesIsStillReportedBody(this));
  }

  @Suspend
  void aFailureThatLosesIsStillReportedBody() {
    withContext(
        Context.onFailure(failure -> log.add(failure.getMessage())),
        () ->
            supervisorScope(() -> {
              launch(() -> first.send("wins"));
              Deferred<String> loser =
                  async(() -> {
                    throw new IllegalStateException("unread");
                  });
              log.add(select(onAwait(loser, word -> word), first.onReceive(word -> word)));
            }));
    assertThat(log).containsExactly("wins", "unread").inOrder();
  }

  @Test
  void aCancelledSelectTakesNothingUnlessItHadAlready() {
    run(SelectTestTasks.aCancelledSelectTakesNothingUnlessItHadAlreadyBody(this));
  }

  @Suspend
  void aCancelledSelectTakesNothingUnlessItHadAlreadyBody() {
    Job early = launch(() -> select(first.onReceive(word -> log.add("early " + word))));
    Job late = launch(() -> select(first.onReceive(word -> log.add("late " + word))));
    Job joining = launch(() -> select(onJoin(early, () -> log.add("joined"))));
    delay(1);
    early.cancel();
    first.send("a");
    late.cancel();
    early.invokeOnCompletion(failure -> joining.cancel());
    joinAll(early, late, joining);
    assertThat(log).containsExactly("late a");
  }

  @Test
  void theLambdasFailureComesOut() {
    run(SelectTestTasks.theLambdasFailureComesOutBody(this));
  }

  @Suspend
  void theLambdasFailureComesOutBody() {
    first.send("a");
    try {
      select(
          first.onReceive(word -> word.isEmpty() ? word : fail(word)),
          onTimeout(ofMillis(1), () -> ""));
    } catch (IOException e) {
      log.add(e.getMessage());
    }
    assertThat(log).containsExactly("a");
  }

  private static String fail(String message) throws IOException {
    throw new IOException(message);
  }

  @Test
  void badClausesAreRefusedBeforeAnyTakesEffect() {
    run(SelectTestTasks.badClausesAreRefusedBeforeAnyTakesEffectBody(this));
  }

  @Suspend
  void badClausesAreRefusedBeforeAnyTakesEffectBody() {
    first.send("kept");
    List<Clause<String, RuntimeException>> clauses = new ArrayList<>();
    assertThat(assertFails(IllegalArgumentException.class, () -> select(clauses)))
        .hasMessageThat()
        .contains("at least one clause");
    clauses.add(first.onReceive(word -> word));
    clauses.add(null);
    assertFails(NullPointerException.class, () -> select(clauses));
    assertFails(NullPointerException.class, () -> onTimeout(null, () -> 1));
    assertFails(NullPointerException.class, () -> onJoin(null, () -> 1));
    assertThat(first.tryReceive()).isEqualTo("kept");
  }
}
