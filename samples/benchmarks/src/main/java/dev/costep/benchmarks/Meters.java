package dev.costep.benchmarks;

import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** What every peer's workloads measure and compute with. */
public final class Meters {
  private static final long GAP_NANOS = 200_000;

  private Meters() {}

  /** Live bytes on the heap. */
  public static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  /** A delay of 1 to 20 ms, scattered over the indices. */
  public static long scatteredMillis(int index) {
    return 1 + Integer.toUnsignedLong(index * 0x9E3779B9) * 20 / (1L << 32);
  }

  /** Returns {@code index}, after a few microseconds of work, or fifty times that for one in 16. */
  public static int unevenWork(int index) {
    long state = index + 1L;
    for (int i = index % 16 == 0 ? 100_000 : 2_000; i > 0; i--) {
      state ^= state << 13;
      state ^= state >>> 7;
      state ^= state << 17;
    }
    return state == 0 ? -1 : index;
  }

  /**
   * Sends the time to an idle coroutine again and again, and gives the 99th percentile of the
   * delays that it stores. The first {@code samples} of the twice as many are a warm-up.
   */
  public static long wakeUp99(
      int samples, long[] delays, Consumer<Long> send, Runnable awaitReceiver) {
    for (int i = 0; i < delays.length; i++) {
      LockSupport.parkNanos(GAP_NANOS);
      send.accept(System.nanoTime());
    }
    awaitReceiver.run();
    Arrays.sort(delays, samples, delays.length);
    return delays[samples + samples * 99 / 100];
  }
}
