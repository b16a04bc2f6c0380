package dev.costep.samples.chat;

import dev.costep.Context;
import io.netty.buffer.ByteBufAllocator;
import java.time.Duration;

/** Serves until Ctrl-C. */
public final class Main {
  private static final int PORT = 7007;

  private Main() {}

  public static void main(String[] args) {
    ChatServer server =
        new ChatServer(
            PORT, Duration.ofSeconds(3), ByteBufAllocator.DEFAULT, Context.named("chat"));
    Runtime.getRuntime().addShutdownHook(new Thread(server::close));
    System.out.println(
        "Connect with: nc localhost "
            + PORT
            + "\nType a name, then talk. Ctrl-C here stops the server.");
  }
}
