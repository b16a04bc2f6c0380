package dev.costep.benchmarks.peers;

import com.softwaremill.jox.Channel;

/** The channel workloads on Jox. */
public final class Jox {
  private Jox() {}

  public static long rendezvous(int n) throws Exception {
    return transfer(0, 1, n);
  }

  public static long rendezvousPool(int n) throws Exception {
    return rendezvous(n);
  }

  public static long buffered(int n) throws Exception {
    return transfer(64, 1, n);
  }

  public static long bufferedPool(int n) throws Exception {
    return buffered(n);
  }

  public static long manyToMany(int n) throws Exception {
    return transfer(64, 4, n);
  }

  private static long transfer(int capacity, int pairs, int n) throws Exception {
    Channel<Integer> channel = Channel.newBufferedChannel(capacity);
    return Threads.transfer(n, pairs, channel::send, channel::receive);
  }
}
