package dev.costep.samples.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Two bots play for five seconds, or until Ctrl-C. Their gold lasts from run to run. */
public final class Main {
  private static volatile boolean stopping;

  private Main() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    CompletableFuture<Boolean> saved = new CompletableFuture<>();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              stopping = true;
              saved.join();
            }));
    Consumer<String> log = System.out::println;
    try (GameLoop game =
        new GameLoop(new Saves(Files.createDirectories(Path.of("target", "saves"))), log)) {
      play(game);
      System.out.println("shutting down");
    } finally {
      saved.complete(true);
    }
  }

  private static void play(GameLoop game) throws InterruptedException {
    List<Player> bots = List.of(game.world.join("ann"), game.world.join("bob"));
    SplittableRandom dice = new SplittableRandom();
    long start = System.nanoTime();
    while (game.ticks() < 100 && !stopping) {
      for (Player bot : bots) {
        if (dice.nextInt(4) == 0) {
          bot.kills.trySend(dice.nextInt(4) == 0 ? "boar" : "wolf");
        }
      }
      if (game.ticks() == 60) {
        game.world.leave("bob");
      }
      game.tick();
      TimeUnit.NANOSECONDS.sleep(
          start + game.ticks() * GameLoop.FRAME.toNanos() - System.nanoTime());
    }
  }
}
