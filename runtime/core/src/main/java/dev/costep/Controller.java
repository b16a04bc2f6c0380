package dev.costep;

import org.jspecify.annotations.Nullable;

/** What a block of a linked task uses to hand over to the next, now or later, from any thread. */
public interface Controller {
  /** What the block before passed on; a success holding null in the first block. */
  Result<Object> data();

  /** Hands over with no data. */
  void resume();

  /** Hands {@code data} to the next block, or makes it the result if this block is the last. */
  void resume(@Nullable Object data);

  /**
   * Hands {@code failure} to the next block. The job fails with it if there is no next block, or if
   * that block hands over without reading {@link #data()}.
   */
  void cancel(Throwable failure);
}
