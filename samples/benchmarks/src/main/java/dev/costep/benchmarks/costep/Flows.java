package dev.costep.benchmarks.costep;

import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.Dispatchers;
import dev.costep.Suspend;
import dev.costep.flow.Flow;
import dev.costep.flow.MutableSharedFlow;
import dev.costep.flow.MutableStateFlow;
import java.time.Duration;
import java.util.List;

/** Values through flow operators. */
public final class Flows {
  private static final Duration TEN_SECONDS = Duration.ofSeconds(10);

  private Flows() {}

  @Suspend
  private static Flow<Integer> numbers(int from, int until) {
    return Flow.create(out -> {
      for (int i = from; i < until; i++) {
        out.emit(i);
      }
    });
  }

  /** Gives the collector a turn after each value, as a real source would. */
  @Suspend
  private static Flow<Integer> paced(int n) {
    return Flow.create(out -> {
      for (int i = 0; i < n; i++) {
        out.emit(i);
        yieldNow();
      }
    });
  }

  @Suspend
  private static long sum(Flow<Integer> values) {
    long[] sum = {0};
    values.collect(value -> sum[0] += value);
    return sum[0];
  }

  /** The checksum for an operator that may drop any value but the last. */
  @Suspend
  private static long sumUpToLast(Flow<Integer> values) {
    long last = values.last();
    return last * (last + 1) / 2;
  }

  @Suspend
  public static long flow(int n) {
    if (n < 10_000) {
      // The other pipelines of this JVM.
      numbers(0, n).filter(i -> i % 3 != 0).map(i -> i / 2).map(i -> i + 1).toList();
      numbers(0, n)
          .map(i -> i ^ 5)
          .filter(i -> i > 7)
          .take(n / 2)
          .filter(i -> i % 2 == 0)
          .collect(i -> {});
    }
    return sum(numbers(0, n).map(i -> i - 1).filter(i -> i >= 0)) + n - 1;
  }

  @Suspend
  public static long flowBuffer(int n) {
    return sum(numbers(0, n).buffer(64));
  }

  @Suspend
  public static long flowConflate(int n) {
    return sumUpToLast(paced(n).conflate());
  }

  @Suspend
  public static long flowOn(int n) {
    return sum(numbers(0, n).flowOn(Dispatchers.cpu()));
  }

  @Suspend
  public static long flowMerge(int n) {
    return sum(Flow.merge(numbers(0, n / 2), numbers(n / 2, n)));
  }

  @Suspend
  public static long flowZip(int n) {
    return sum(numbers(0, n).zip(numbers(0, n), (a, b) -> Math.max(a, b)));
  }

  @Suspend
  public static long flowCombine(int n) {
    return sumUpToLast(paced(n).combine(Flow.of(0), (a, b) -> a + b));
  }

  @Suspend
  public static long flowDebounce(int n) {
    return sumUpToLast(paced(n).debounce(TEN_SECONDS));
  }

  @Suspend
  public static long flowSample(int n) {
    long[] sum = {0};
    paced(n).onEach(value -> sum[0] += value).sample(TEN_SECONDS).collect();
    return sum[0];
  }

  @Suspend
  public static long flatMapMerge(int n) {
    return sum(numbers(0, n / 2).flatMapMerge(16, i -> Flow.of(2 * i, 2 * i + 1)));
  }

  @Suspend
  public static long flatMapLatest(int n) {
    return sumUpToLast(paced(n).flatMapLatest(i -> Flow.of(i)));
  }

  @Suspend
  public static long collectLatest(int n) {
    long[] last = {0};
    paced(n).collectLatest(value -> last[0] = value);
    return last[0] * (last[0] + 1) / 2;
  }

  @Suspend
  public static long flowChunked(int n) {
    return sum(numbers(0, n).chunked(16).map(Flows::total));
  }

  private static int total(List<Integer> chunk) {
    int total = 0;
    for (int value : chunk) {
      total += value;
    }
    return total;
  }

  @Suspend
  public static long flowTimeout(int n) {
    return sum(paced(n).timeout(TEN_SECONDS));
  }

  @Suspend
  public static long flowMapConcurrent(int n) {
    return sum(
        numbers(0, n)
            .mapConcurrent(
                16,
                value -> {
                  yieldNow();
                  return value;
                }));
  }

  @Suspend
  public static long stateFlow(int n) {
    MutableStateFlow<Integer> state = new MutableStateFlow<>(0);
    launch(() -> paced(n).collect(value -> state.set(value)));
    return sumUpToLast(state.filter(value -> value == n - 1).take(1));
  }

  @Suspend
  public static long sharedFlow(int n) {
    MutableSharedFlow<Integer> shared = new MutableSharedFlow<>(0, 64);
    launch(() -> {
      for (int i = 0; i < n; i++) {
        shared.emit(i);
      }
    });
    return sum(shared.take(n));
  }
}
