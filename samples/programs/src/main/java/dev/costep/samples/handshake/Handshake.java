package dev.costep.samples.handshake;

import dev.costep.Continuation;
import dev.costep.Result;
import dev.costep.Step;
import dev.costep.TimedOutException;
import dev.costep.channel.Channel;
import dev.costep.channel.ChannelTasks;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * The client's side of agreeing on a session, over a wire that may lose or repeat messages.
 *
 * <pre>
 * client  HELLO version       CONFIRM cookie
 * server        COOKIE cookie          READY session
 * </pre>
 */
final class Handshake {
  static final int HELLO = 0;
  static final int COOKIE = 1;
  static final int CONFIRM = 2;
  static final int READY = 3;

  private static final int MOST_SENDS = 6;
  private static final Duration FIRST_WAIT = Duration.ofMillis(200);

  private final Consumer<String> out;
  private final Channel<String> in;
  private String cookie = "";
  private int sends;

  Handshake(Consumer<String> out, Channel<String> in) {
    this.out = out;
    this.in = in;
  }

  @Step(HELLO)
  void hello(Continuation<String> k) {
    k.await(ChannelTasks.receive(in), send("HELLO 1"), COOKIE);
  }

  @Step(COOKIE)
  void cookie(Continuation<String> k, Result<String> reply) throws ProtocolException {
    if (isLost(reply)) {
      k.resume(HELLO);
    } else {
      cookie = argument("COOKIE", reply.get());
      sends = 0;
      k.resume(CONFIRM);
    }
  }

  @Step(CONFIRM)
  void confirm(Continuation<String> k) {
    k.await(ChannelTasks.receive(in), send("CONFIRM " + cookie), READY);
  }

  @Step(READY)
  void ready(Continuation<String> k, Result<String> reply) throws ProtocolException {
    // A second cookie is the late answer to a repeated HELLO.
    if (isLost(reply) || (reply.get().startsWith("COOKIE ") && sends < MOST_SENDS)) {
      k.resume(CONFIRM);
    } else {
      k.complete(argument("READY", reply.get()));
    }
  }

  /** Returns how long to wait for the answer, which doubles with each repeat. */
  private Duration send(String message) {
    out.accept(message);
    return FIRST_WAIT.multipliedBy(1L << sends++);
  }

  /** After the last send a timeout is no longer a loss, and reading the reply throws it. */
  private boolean isLost(Result<String> reply) {
    return reply.failure() instanceof TimedOutException && sends < MOST_SENDS;
  }

  private static String argument(String verb, String message) throws ProtocolException {
    if (!message.startsWith(verb + " ")) {
      throw new ProtocolException("Expected " + verb + ", but got: " + message);
    }
    return message.substring(verb.length() + 1);
  }
}
