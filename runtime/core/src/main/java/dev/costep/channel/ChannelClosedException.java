package dev.costep.channel;

import org.jspecify.annotations.Nullable;

/**
 * A send to a closed channel, or a receive from one that is closed and empty. Its cause is what the
 * channel was closed or cancelled with, if anything.
 */
public final class ChannelClosedException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** For code that stands in for a channel. */
  public ChannelClosedException() {
    super("The channel is closed");
  }

  ChannelClosedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
