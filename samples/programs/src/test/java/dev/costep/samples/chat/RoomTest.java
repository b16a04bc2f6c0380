package dev.costep.samples.chat;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.now;

import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.channel.Channel;
import dev.costep.test.CoroutineTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

class RoomTest {
  /** A client that is written to only as fast as the test reads. */
  static final class Client implements Connection {
    final Channel<String> typed = Channel.unlimited();
    final Channel<String> shown;

    Client(Channel<String> shown) {
      this.shown = shown;
    }

    @Override
    @Suspend
    public String readLine() {
      return typed.receiveOrNull();
    }

    @Override
    @Suspend
    public void writeLine(String line) {
      shown.send(line);
    }

    @Override
    @Suspend
    public void flush() {}

    @Override
    public void close() {
      shown.close();
    }
  }

  private final Room room = new Room();
  private final Client ann = new Client(Channel.unlimited());
  private final Client slow = new Client(Channel.rendezvous());

  @BeforeEach
  @Suspend
  void annSaysMoreThanFits(Scope scope) {
    for (Client client : List.of(ann, slow)) {
      scope.launch(() -> room.serve(client));
    }
    delay(1);
    ann.typed.send("ann");
    for (int i = 0; i < 2 * Room.OUTBOX; i++) {
      ann.typed.send("line " + i);
    }
    delay(1);
  }

  @CoroutineTest(schedules = 20)
  @Suspend
  void aSlowReaderHoldsTheSpeakerBackAndLosesNothing() {
    assertThat(ann.typed.trySend("last")).isTrue();
    ann.typed.close();
    assertThat(ann.typed.isClosedForReceive()).isFalse();
    for (int i = 0; i < 2 * Room.OUTBOX; i++) {
      delay(1000);
      assertThat(slow.shown.receive()).isEqualTo("ann: line " + i);
    }
    assertThat(slow.shown.receive()).isEqualTo("ann: last");
  }

  @CoroutineTest(schedules = 20)
  @Suspend
  void aStalledReaderIsThrownOut() {
    ann.typed.close();
    assertThat(ann.shown.toList()).hasSize(1 + 2 * Room.OUTBOX);
    assertThat(now()).isEqualTo(Room.PATIENCE.plusMillis(1));
    delay(1);
    assertThat(slow.shown.isClosedForSend()).isTrue();
    assertThat(room.size()).isEqualTo(0);
  }

  @CoroutineTest(schedules = 20)
  @Suspend
  void closingDeliversWhatWasQueuedFirst() {
    room.close();
    List<String> lines = slow.shown.toList();
    assertThat(lines)
        .containsAtLeast("ann: line 0", "ann: line " + Room.OUTBOX, "* the server is stopping")
        .inOrder();
  }
}
