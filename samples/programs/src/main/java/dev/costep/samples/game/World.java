package dev.costep.samples.game;

import static dev.costep.Coroutines.blocking;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.nonCancellable;

import dev.costep.Context;
import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.sync.Mutex;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** The players who are online. Each has a scope, so leaving stops all of that player's scripts. */
final class World {
  private static final Duration AUTOSAVE = Duration.ofMinutes(1);

  private record Session(Player player, Scope scope) {}

  private final Map<String, Session> online = new HashMap<>();

  /** Held for a whole session, so that a player who comes straight back loads the last save. */
  private final Map<String, Mutex> accounts = new HashMap<>();

  private final Scope scope;
  private final Saves saves;
  private final Consumer<String> log;

  World(Scope scope, Saves saves, Consumer<String> log) {
    this.scope = scope;
    this.saves = saves;
    this.log = log;
  }

  Player join(String name) {
    leave(name);
    Session session = new Session(new Player(name), scope.child());
    online.put(name, session);
    session.scope().launch(Context.named(name), WorldTasks.host(this, session.player()));
    return session.player();
  }

  void leave(String name) {
    Session session = online.remove(name);
    if (session != null) {
      session.scope().cancel();
    }
  }

  @Suspend
  void host(Player player) throws IOException {
    accounts
        .computeIfAbsent(player.name, name -> new Mutex())
        .withLock(() -> {
          player.gold = blocking(() -> saves.load(player.name));
          try {
            play(player);
          } finally {
            nonCancellable(() -> save(player));
          }
        });
  }

  @Suspend
  private void play(Player player) throws IOException {
    launch(() -> {
      while (true) {
        delay(AUTOSAVE);
        save(player);
      }
    });
    Quests quests = new Quests(player, log);
    while (true) {
      quests.huntWolves();
    }
  }

  @Suspend
  private void save(Player player) throws IOException {
    int gold = player.gold;
    blocking(() -> saves.store(player.name, gold));
    log.accept(player.name + " is saved with " + gold + " gold");
  }
}
