package dev.costep.samples.game;

import dev.costep.EventLooper;
import dev.costep.Job;
import dev.costep.Scope;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Game time moves by exactly one frame per tick, however late the tick is. */
final class GameLoop implements AutoCloseable {
  static final Duration FRAME = Duration.ofMillis(50);
  private static final Duration SHUTDOWN_LIMIT = Duration.ofSeconds(10);

  private final EventLooper looper = EventLooper.withVirtualTime();
  final World world;

  GameLoop(Saves saves, Consumer<String> log) {
    world =
        new World(Scope.create(looper), saves, line -> log.accept("tick " + ticks() + ": " + line));
  }

  long ticks() {
    return looper.now().dividedBy(FRAME);
  }

  void tick() {
    looper.tick(FRAME);
  }

  /** Stops every script, and waits for the players' saves. */
  @Override
  public void close() {
    List<Job> left = looper.close(SHUTDOWN_LIMIT);
    if (!left.isEmpty()) {
      throw new IllegalStateException(
          "Scripts did not stop: " + left.stream().map(Job::dump).toList());
    }
  }
}
