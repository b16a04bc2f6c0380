package dev.costep.benchmarks;

/** Prints the figure of a workload that takes its own, in a JVM that runs nothing else. */
public final class Probe {
  private Probe() {}

  /** Takes a peer, a row and a size. */
  public static void main(String[] args) {
    System.out.println(
        Peer.valueOf(args[0])
            .workload(Row.named(args[1]))
            .orElseThrow()
            .applyAsLong(Integer.parseInt(args[2])));
  }
}
