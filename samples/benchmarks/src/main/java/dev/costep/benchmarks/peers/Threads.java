package dev.costep.benchmarks.peers;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs workloads on virtual threads. */
final class Threads {
  static final ExecutorService VIRTUAL = Executors.newVirtualThreadPerTaskExecutor();

  private Threads() {}

  /** Runs {@code body} on a virtual thread. */
  static long run(Callable<Long> body) throws ExecutionException, InterruptedException {
    return VIRTUAL.submit(body).get();
  }

  /** The sum of {@code count} calls, each on a virtual thread of its own. */
  static long sum(int count, Part part) throws ExecutionException, InterruptedException {
    List<Future<Long>> parts = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      int index = i;
      parts.add(VIRTUAL.submit(() -> part.compute(index)));
    }
    long sum = 0;
    for (Future<Long> future : parts) {
      sum += future.get();
    }
    return sum;
  }

  /** Moves the numbers below {@code n} from some threads to as many others. */
  static long transfer(int n, int pairs, Sender sender, Callable<Integer> receiver)
      throws ExecutionException, InterruptedException {
    return sum(
        2 * pairs,
        index -> {
          long sum = 0;
          for (int i = index / 2; i < n; i += pairs) {
            if (index % 2 == 0) {
              sender.send(i);
            } else {
              sum += receiver.call();
            }
          }
          return sum;
        });
  }

  interface Part {
    long compute(int index) throws Exception;
  }

  interface Sender {
    void send(Integer value) throws Exception;
  }
}
