package dev.costep.benchmarks;

import java.util.List;

/**
 * One workload. Each peer has a static method of this name that takes a size {@code n}. A timed one
 * delivers each of the numbers below {@code n} once and returns their sum, which is checked.
 *
 * @param target how many times better than kotlinx.coroutines Costep means to be
 * @param opsPerUnit operations that one unit of the size stands for
 */
record Row(
    String name,
    String group,
    Kind kind,
    boolean onPool,
    double target,
    int opsPerUnit,
    List<Integer> sizes) {
  /** How a figure is taken. */
  enum Kind {
    /** Nanoseconds per operation, by JMH. */
    TIMED("ns"),
    /** Bytes per unit, which the workload returns. */
    BYTES("bytes"),
    /** Nanoseconds, which the workload returns. */
    LATENCY("ns"),
    /** From starting a JVM to its first line of output. */
    START_UP("ms");

    final String unit;

    Kind(String unit) {
      this.unit = unit;
    }
  }

  private static final boolean ONE_THREAD = false;
  private static final boolean POOL = true;

  static final List<Row> ALL =
      List.of(
          core("call", ONE_THREAD, 8, 1_000_000),
          core("yields", ONE_THREAD, 2.5, 100_000),
          core("yieldDeep", ONE_THREAD, 2, 100_000),
          core("spawn", ONE_THREAD, 3, 10_000),
          core("spawnPool", POOL, 4, 10_000),
          core("skynet", POOL, 8, 1_000_000),
          core("cancel", ONE_THREAD, 8, 10_000),
          core("timeout", ONE_THREAD, 5, 10_000),
          core("hop", ONE_THREAD, 10, 1_000),
          core("hopIo", POOL, 2, 1_000),
          core("rendezvous", ONE_THREAD, 2.5, 100_000),
          core("rendezvousPool", POOL, 2.5, 100_000),
          core("buffered", ONE_THREAD, 2.5, 100_000),
          core("bufferedPool", POOL, 2, 100_000),
          core("mutex", POOL, 2, 100_000),
          core("generator", ONE_THREAD, 3, 100_000),
          core("flow", ONE_THREAD, 2, 100_000),
          new Row("memory", "core", Kind.BYTES, ONE_THREAD, 2, 1, List.of(1_000_000)),
          wide("interfaceCall", ONE_THREAD, 100_000),
          wide("privateCall", ONE_THREAD, 100_000),
          wide("lambdaCall", ONE_THREAD, 100_000),
          wide("tryFinally", ONE_THREAD, 100_000),
          wide("manyLocals", ONE_THREAD, 100_000),
          wide("failure", ONE_THREAD, 1_000),
          wide("generatorObjects", ONE_THREAD, 100_000),
          wide("generatorTree", ONE_THREAD, 100_000),
          wide("race", ONE_THREAD, 10_000),
          wide("mapConcurrent", ONE_THREAD, 10_000),
          wide("futures", ONE_THREAD, 10_000),
          wide("bindings", ONE_THREAD, 100_000),
          wide("timers", ONE_THREAD, 100_000),
          new Row("tick", "wide", Kind.TIMED, ONE_THREAD, 2, 20, List.of(1_000, 10_000, 100_000)),
          wide("linked", ONE_THREAD, 10_000),
          wide("serial", POOL, 10_000),
          wide("select", ONE_THREAD, 100_000),
          wide("manyToMany", POOL, 100_000),
          wide("flowBuffer", ONE_THREAD, 100_000),
          wide("flowConflate", ONE_THREAD, 100_000),
          wide("flowOn", ONE_THREAD, 100_000),
          wide("flowMerge", ONE_THREAD, 100_000),
          wide("flowZip", ONE_THREAD, 100_000),
          wide("flowCombine", ONE_THREAD, 100_000),
          wide("flowDebounce", ONE_THREAD, 100_000),
          wide("flowSample", ONE_THREAD, 100_000),
          wide("flatMapMerge", ONE_THREAD, 10_000),
          wide("flatMapLatest", ONE_THREAD, 10_000),
          wide("collectLatest", ONE_THREAD, 10_000),
          wide("flowChunked", ONE_THREAD, 100_000),
          wide("flowTimeout", ONE_THREAD, 10_000),
          wide("flowMapConcurrent", ONE_THREAD, 10_000),
          wide("stateFlow", ONE_THREAD, 100_000),
          wide("sharedFlow", ONE_THREAD, 100_000),
          wide("uneven", POOL, 1_000),
          new Row("wakeUp99", "wide", Kind.LATENCY, ONE_THREAD, 2, 1, List.of(5_000)),
          new Row("startUp", "wide", Kind.START_UP, ONE_THREAD, 2, 1, List.of(1)));

  static Row named(String name) {
    return ALL.stream().filter(row -> row.name.equals(name)).findFirst().orElseThrow();
  }

  /** 0 where there is none. A plain call and an unfair lock do less than a coroutine's. */
  double targetAgainst(Peer other) {
    return other == Peer.VIRTUAL && group.equals("core") && !List.of("call", "mutex").contains(name)
        ? 2
        : 0;
  }

  private static Row core(String name, boolean onPool, double target, int size) {
    return new Row(name, "core", Kind.TIMED, onPool, target, 1, List.of(size));
  }

  /** At a tenth of its usual size, and at ten times. */
  private static Row wide(String name, boolean onPool, int usual) {
    return new Row(name, "wide", Kind.TIMED, onPool, 2, 1, List.of(usual / 10, usual * 10));
  }
}
