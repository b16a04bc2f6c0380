package dev.costep.samples.game;

import dev.costep.channel.Channel;

/** Touched only on the game's thread, so it needs no lock. */
final class Player {
  final String name;

  /** What the player has just defeated. The host's event handlers send here. */
  final Channel<String> kills = Channel.dropOldest(16);

  int position;
  int gold;

  Player(String name) {
    this.name = name;
  }
}
