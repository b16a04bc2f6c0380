package dev.costep.samples.chat;

import dev.costep.Suspend;
import org.jspecify.annotations.Nullable;

/** A client, as lines of text. */
interface Connection {
  /** Null once the client has gone. */
  @Suspend
  @Nullable String readLine();

  /** Waits while the client is behind. A line for a client that has gone is dropped. */
  @Suspend
  void writeLine(String line);

  /** Waits until all that was written has left. */
  @Suspend
  void flush();

  void close();
}
