package dev.costep.io;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.internal.job.Worker;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An accept. If its wait is cancelled, it keeps the connection for the next one. */
final class Accept extends Operation<AsynchronousSocketChannel, AsynchronousServerSocketChannel> {
  private static final Map<AsynchronousServerSocketChannel, Accept> LEFT = leftovers();

  /** Set while nobody is waiting for the connection. Guarded by this. */
  private Cleaner.@Nullable Cleanable unclaimed;

  private Accept() {}

  static @Nullable Object begin(Worker worker, AsynchronousServerSocketChannel server) {
    requireNonNull(server, "The server channel is null");
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      return cancellation;
    }
    Accept accept = LEFT.remove(server);
    if (accept == null) {
      accept = new Accept();
      server.accept(server, accept);
    } else {
      accept.claim();
    }
    return accept.await(worker, server);
  }

  @Override
  synchronized void abandon(AsynchronousServerSocketChannel server) {
    // Nothing tells when the server is closed, and the JDK never collects an open connection.
    unclaimed = Collection.CLEANER.register(server, this::closeIfUnclaimed);
    LEFT.put(server, this);
  }

  private synchronized void claim() {
    Cleaner.Cleanable watch = requireNonNull(unclaimed);
    unclaimed = null;
    watch.clean();
  }

  private synchronized void closeIfUnclaimed() {
    if (unclaimed != null && result() instanceof AsynchronousSocketChannel connection) {
      try {
        connection.close();
      } catch (IOException ignored) {
        // Nobody has ever had this connection.
      }
    }
  }

  /** Starts its thread only once an accept has been cancelled. */
  private static final class Collection {
    static final Cleaner CLEANER = Cleaner.create();
  }
}
