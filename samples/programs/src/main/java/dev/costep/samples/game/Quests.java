package dev.costep.samples.game;

import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.tryWithin;

import dev.costep.Suspend;
import java.time.Duration;
import java.util.function.Consumer;

/** Scripts that span many ticks, and read from top to bottom. */
final class Quests {
  private static final Duration STRIDE = Duration.ofMillis(100);
  private static final Duration HUNTING_TIME = Duration.ofSeconds(30);
  private static final int VILLAGE = 0;
  private static final int FOREST = 5;

  private final Player player;
  private final Consumer<String> log;

  Quests(Player player, Consumer<String> log) {
    this.player = player;
    this.log = log;
  }

  @Suspend
  void huntWolves() {
    say("sets out to hunt 3 wolves");
    walkTo(FOREST);
    boolean won = tryWithin(HUNTING_TIME, () -> defeat("wolf", 3));
    walkTo(VILLAGE);
    if (won) {
      player.gold += 10;
      say("is paid, and has " + player.gold + " gold");
    } else {
      say("comes back empty-handed");
    }
  }

  @Suspend
  private void walkTo(int place) {
    while (player.position != place) {
      delay(STRIDE);
      player.position += Integer.signum(place - player.position);
    }
  }

  @Suspend
  private void defeat(String prey, int count) {
    // Kills from before the hunt do not count.
    while (player.kills.tryReceive() != null) {}
    for (int left = count; left > 0; ) {
      if (player.kills.receive().equals(prey)) {
        left--;
      }
    }
  }

  private void say(String what) {
    log.accept(player.name + " " + what);
  }
}
