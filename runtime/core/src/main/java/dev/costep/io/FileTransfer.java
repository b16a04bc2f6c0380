package dev.costep.io;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.Failure;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.CompletionHandler;
import org.jspecify.annotations.Nullable;

/**
 * A wait for a file. It runs its course: a file does not keep anyone waiting for long, and a write
 * left running could land on top of a later one.
 */
final class FileTransfer extends Wait implements CompletionHandler<Integer, ByteBuffer> {
  private final AsynchronousFileChannel file;
  private final long start;
  private final boolean writes;
  private int moved;

  private FileTransfer(BodyJob job, AsynchronousFileChannel file, long start, boolean writes) {
    super(job);
    this.file = requireNonNull(file, "The file is null");
    this.start = start;
    this.writes = writes;
  }

  static @Nullable Object read(
      Worker worker, AsynchronousFileChannel file, ByteBuffer into, long position) {
    return new FileTransfer(worker.job(), file, position, false).begin(worker, into);
  }

  static @Nullable Object write(
      Worker worker, AsynchronousFileChannel file, ByteBuffer from, long position) {
    return new FileTransfer(worker.job(), file, position, true).begin(worker, from);
  }

  private @Nullable Object begin(Worker worker, ByteBuffer buffer) {
    requireNonNull(buffer, "The buffer is null");
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      return cancellation;
    }
    transfer(buffer);
    return worker.park(this);
  }

  private void transfer(ByteBuffer buffer) {
    if (writes) {
      file.write(buffer, start + moved, buffer, this);
    } else {
      file.read(buffer, start, buffer, this);
    }
  }

  @Override
  public void completed(Integer count, ByteBuffer buffer) {
    moved += count;
    if (!writes || !buffer.hasRemaining()) {
      resume(moved);
      return;
    }
    try {
      transfer(buffer);
    } catch (RuntimeException refused) {
      failed(refused, buffer);
    }
  }

  @Override
  public void failed(Throwable failure, ByteBuffer buffer) {
    resume(Failure.of(failure));
  }

  @Override
  protected boolean isCancellable() {
    return false;
  }
}
