package dev.costep.samples.chat;

import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.launchBackground;
import static dev.costep.Coroutines.tryWithin;

import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.channel.Channel;
import dev.costep.channel.ChannelClosedException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The rules of the chat, for sessions on any threads. A client's first line is its name.
 *
 * <p>A slow reader fills its outbox. That stops the speaker's session from reading, and TCP then
 * stops the speaker. A reader that holds a speaker up for too long is thrown out.
 */
final class Room {
  static final int OUTBOX = 64;
  static final Duration PATIENCE = Duration.ofSeconds(5);

  private record Member(Channel<String> outbox, Job session) {}

  private final Set<Member> members = ConcurrentHashMap.newKeySet();
  private volatile boolean closing;

  @Suspend
  void serve(Connection client) {
    Member member = new Member(Channel.buffered(OUTBOX), currentJob());
    try {
      members.add(member);
      if (closing) {
        member.outbox().close();
      }
      launchBackground(() -> listen(client, member));
      member.outbox().forEach(client::writeLine);
      if (closing) {
        client.writeLine("* the server is stopping");
      }
      client.flush();
    } finally {
      members.remove(member);
      member.outbox().cancel();
      client.close();
    }
  }

  /** Ends each session once it has written what is in its outbox. */
  void close() {
    closing = true;
    members.forEach(member -> member.outbox().close());
  }

  int size() {
    return members.size();
  }

  @Suspend
  private void listen(Connection client, Member self) {
    String name = client.readLine();
    if (name != null) {
      deliver("* welcome, " + name, self);
      for (String line = client.readLine(); line != null; line = client.readLine()) {
        String message = name + ": " + line;
        for (Member member : members) {
          deliver(message, member);
        }
      }
    }
    self.outbox().close();
  }

  @Suspend
  private static void deliver(String line, Member to) {
    try {
      if (!to.outbox().trySend(line) && !tryWithin(PATIENCE, () -> to.outbox().send(line))) {
        to.session().cancel();
      }
    } catch (ChannelClosedException gone) {
      // That member is leaving.
    }
  }
}
