package dev.costep.samples.game;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.delay;

import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.test.CoroutineTest;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class GameTest {
  private final List<String> log = new ArrayList<>();
  private Saves saves;
  private World world;

  @BeforeEach
  void createWorld(@TempDir Path directory) {
    saves = new Saves(directory);
  }

  private Player join(Scope scope, String name) {
    if (world == null) {
      world = new World(scope, saves, log::add);
    }
    return world.join(name);
  }

  @Suspend
  private static void winHunt(Player player) {
    delay(600);
    List.of("wolf", "boar", "wolf", "wolf").forEach(player.kills::trySend);
    delay(600);
  }

  @CoroutineTest
  @Suspend
  void aHuntPaysOnlyIfItIsWonInTime(Scope scope) {
    Player ann = join(scope, "ann");
    Player bob = join(scope, "bob");
    winHunt(ann);
    delay(Duration.ofSeconds(30));
    assertThat(ann.gold).isEqualTo(10);
    assertThat(bob.gold).isEqualTo(0);
    assertThat(log).contains("bob comes back empty-handed");
  }

  @CoroutineTest
  @Suspend
  void leavingStopsOnlyThatPlayer(Scope scope) {
    join(scope, "ann");
    join(scope, "bob");
    delay(1000);
    world.leave("bob");
    log.clear();
    delay(Duration.ofSeconds(61));
    assertThat(log.stream().filter(line -> line.startsWith("bob")).toList())
        .containsExactly("bob is saved with 0 gold");
    assertThat(log).contains("ann is saved with 0 gold");
  }

  @CoroutineTest(schedules = 20)
  @Suspend
  void aPlayerWhoComesStraightBackKeepsTheGold(Scope scope) {
    winHunt(join(scope, "ann"));
    Player again = join(scope, "ann");
    delay(1);
    assertThat(again.gold).isEqualTo(10);
  }

  @Test
  @Timeout(30)
  void theLoopTakesTwoTicksAStrideAndSavesOnShutdown() throws IOException {
    try (GameLoop game = new GameLoop(saves, log::add)) {
      Player ann = game.world.join("ann");
      // Loading takes real time, during which the game goes on.
      while (ann.position == 0) {
        game.tick();
      }
      for (int i = 0; i < 6; i++) {
        game.tick();
      }
      assertThat(ann.position).isEqualTo(4);
      ann.gold = 7;
    }
    assertThat(saves.load("ann")).isEqualTo(7);
  }
}
