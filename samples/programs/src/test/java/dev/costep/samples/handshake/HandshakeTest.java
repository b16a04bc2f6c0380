package dev.costep.samples.handshake;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.runBlocking;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.TimedOutException;
import dev.costep.channel.Channel;
import dev.costep.test.StepDriver;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class HandshakeTest {
  private final List<String> sent = new ArrayList<>();
  private final Channel<String> replies = Channel.unlimited();
  private final StepDriver<String> driver =
      StepDriver.of(new HandshakeTask(new Handshake(sent::add, replies)));

  @AfterEach
  void closeDriver() {
    driver.close();
  }

  @Test
  void repeatsALostHelloAndIgnoresItsLateAnswer() {
    assertThat(driver.step()).isEqualTo(Handshake.HELLO);
    assertThat(driver.step()).isEqualTo(Handshake.COOKIE);
    assertThat(driver.now()).isEqualTo(Duration.ofMillis(200));
    assertThat(driver.step()).isEqualTo(Handshake.HELLO);
    replies.trySend("COOKIE a");
    driver.runTo(Handshake.CONFIRM);
    replies.trySend("COOKIE a");
    replies.trySend("READY 9");
    assertThat(driver.finish()).isEqualTo("9");
    assertThat(sent).containsExactly("HELLO 1", "HELLO 1", "CONFIRM a", "CONFIRM a").inOrder();
  }

  @Test
  void givesUpOnSilence() {
    assertThrows(TimedOutException.class, driver::finish);
    assertThat(sent).hasSize(6);
    assertThat(driver.now()).isEqualTo(Duration.ofMillis(200 * 63));
  }

  @Test
  void refusesAWrongReply() {
    replies.trySend("BUSY");
    assertThat(assertThrows(ProtocolException.class, driver::finish))
        .hasMessageThat()
        .contains("BUSY");
  }

  @Test
  void theManualShowsTheGeneratedDiagram() throws Exception {
    String diagram =
        Files.readString(
            Path.of(
                "target/generated-sources/annotations/dev/costep/samples/handshake/Handshake.mmd"));
    assertThat(diagram).contains("-->");
    assertThat(Files.readAllLines(Path.of("../../docs/samples.md")))
        .containsAtLeastElementsIn(diagram.lines().toList())
        .inOrder();
  }

  @Test
  @Timeout(30)
  void worksOverUdp() throws IOException {
    List<String> log = new ArrayList<>();
    assertThat(runBlocking(MainTasks.overUdp(log::add), IOException.class)).isEqualTo("s42");
    assertThat(log).containsAtLeast("-> HELLO 1 (lost)", "<- COOKIE c7", "<- READY s42").inOrder();
  }
}
