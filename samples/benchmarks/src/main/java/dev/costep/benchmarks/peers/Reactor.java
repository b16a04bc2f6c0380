package dev.costep.benchmarks.peers;

import static java.util.Objects.requireNonNull;

import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** The flow workloads on Reactor, whose operators cannot suspend. */
public final class Reactor {
  private Reactor() {}

  public static long flow(int n) {
    if (n < 10_000) {
      // The other pipelines of this JVM.
      sum(Flux.range(0, n).filter(i -> i % 3 != 0).map(i -> i / 2).map(i -> i + 1));
      sum(Flux.range(0, n).map(i -> i ^ 5).filter(i -> i > 7).take(n / 2).filter(i -> i % 2 == 0));
    }
    return sum(Flux.range(0, n).map(i -> i - 1).filter(i -> i >= 0)) + n - 1;
  }

  public static long flowOn(int n) {
    return sum(Flux.range(0, n).hide().publishOn(Schedulers.parallel(), 64));
  }

  public static long flowMerge(int n) {
    return sum(Flux.merge(Flux.range(0, n / 2), Flux.range(n / 2, n / 2)));
  }

  public static long flowZip(int n) {
    return sum(Flux.range(0, n).zipWith(Flux.range(0, n), Math::max));
  }

  public static long flatMapMerge(int n) {
    return sum(Flux.range(0, n / 2).flatMap(i -> Flux.just(2 * i, 2 * i + 1), 16));
  }

  private static long sum(Flux<Integer> values) {
    return requireNonNull(
        values.collect(() -> new long[1], (sum, value) -> sum[0] += value).block())[0];
  }
}
