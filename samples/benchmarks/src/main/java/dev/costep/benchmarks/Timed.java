package dev.costep.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The JMH benchmark: one row, on one peer, at one size. */
@State(Scope.Benchmark)
public class Timed {
  /** Run first, so that the JIT sees many call targets, as it would in a real program. */
  private static final List<String> MIX =
      List.of(
          "call",
          "yields",
          "yieldDeep",
          "spawn",
          "spawnPool",
          "cancel",
          "timeout",
          "rendezvous",
          "buffered",
          "mutex",
          "generator",
          "generatorObjects",
          "generatorTree",
          "flow",
          "interfaceCall",
          "lambdaCall",
          "flowBuffer",
          "linked");

  private static final int MIX_SIZE = 1_000;
  private static final int MIX_ROUNDS = 15;

  @Param("yields")
  public String row = "";

  @Param("COSTEP")
  public Peer peer = Peer.COSTEP;

  @Param("1000")
  public int size;

  private IntToLongFunction workload = n -> 0;

  public Timed() {}

  @Setup
  public void runTheMix() {
    List<IntToLongFunction> mix = new ArrayList<>();
    for (Peer library :
        peer == Peer.STEPS || peer == Peer.COSTEP
            ? List.of(Peer.COSTEP, Peer.STEPS)
            : List.of(peer)) {
      for (String name : MIX) {
        library.workload(Row.named(name)).ifPresent(mix::add);
      }
    }
    for (int round = 0; round < MIX_ROUNDS; round++) {
      mix.forEach(other -> checked(other, MIX_SIZE));
    }
    workload = peer.workload(Row.named(row)).orElseThrow();
  }

  @Benchmark
  public long run() {
    return checked(workload, size);
  }

  private static long checked(IntToLongFunction workload, int size) {
    long sum = workload.applyAsLong(size);
    if (sum != (long) size * (size - 1) / 2) {
      throw new AssertionError("The checksum for size " + size + " was " + sum);
    }
    return sum;
  }
}
