package dev.costep.samples.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** One file per player. Its methods block, so the game calls them through {@code blocking}. */
record Saves(Path directory) {
  int load(String name) throws IOException {
    Path file = directory.resolve(name + ".save");
    return Files.exists(file) ? Integer.parseInt(Files.readString(file)) : 0;
  }

  /** An interrupted save leaves the one before it intact. */
  void store(String name, int gold) throws IOException {
    Path draft = Files.writeString(directory.resolve(name + ".draft"), String.valueOf(gold));
    Files.move(draft, directory.resolve(name + ".save"), StandardCopyOption.ATOMIC_MOVE);
  }
}
