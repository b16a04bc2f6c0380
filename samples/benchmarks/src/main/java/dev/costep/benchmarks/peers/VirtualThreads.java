package dev.costep.benchmarks.peers;

import dev.costep.benchmarks.Meters;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** The workloads on virtual threads, with as many carriers as the row has threads. */
@SuppressWarnings("ThreadPriorityCheck")
public final class VirtualThreads {
  private static final ExecutorService POOL = new ForkJoinPool(2);

  private VirtualThreads() {}

  public static long call(int n) throws Exception {
    return Threads.run(() -> {
      long sum = 0;
      for (int i = 0; i < n; i++) {
        sum += outer(i);
      }
      return sum;
    });
  }

  private static int outer(int i) {
    return middle(i) + 1;
  }

  private static int middle(int i) {
    return inner(i) + 1;
  }

  private static int inner(int i) {
    if (i == 0) {
      Thread.yield();
    }
    return i - 2;
  }

  public static long yields(int n) throws Exception {
    return yieldAt(0, n);
  }

  public static long yieldDeep(int n) throws Exception {
    return yieldAt(9, n);
  }

  private static long yieldAt(int depth, int n) throws Exception {
    return Threads.sum(
        2,
        first -> {
          long sum = 0;
          for (int i = first; i < n; i += 2) {
            sum += i + descend(depth) - depth;
          }
          return sum;
        });
  }

  private static int descend(int depth) {
    if (depth == 0) {
      Thread.yield();
      return 0;
    }
    return descend(depth - 1) + 1;
  }

  public static long spawn(int n) throws Exception {
    return Threads.run(() -> Threads.sum(n, index -> index));
  }

  public static long spawnPool(int n) throws Exception {
    return spawn(n);
  }

  public static long skynet(int n) throws Exception {
    return Threads.run(() -> tree(0, n));
  }

  private static long tree(int first, int leaves) throws Exception {
    return leaves == 1 ? first : Threads.sum(10, i -> tree(first + i * (leaves / 10), leaves / 10));
  }

  public static long cancel(int n) throws Exception {
    return Threads.run(() -> whileAsleep(n, () -> {}));
  }

  public static long memory(int n) throws Exception {
    long[] used = {-Meters.usedHeap()};
    whileAsleep(n, () -> used[0] += Meters.usedHeap(), TimeUnit.HOURS.toNanos(1));
    return used[0];
  }

  private static long whileAsleep(int n, Runnable action) throws InterruptedException {
    return whileAsleep(n, action, 0);
  }

  /** Starts threads that wait, with a timer unless {@code nanos} is 0, and then interrupts them. */
  private static long whileAsleep(int n, Runnable action, long nanos) throws InterruptedException {
    LongAdder sum = new LongAdder();
    CountDownLatch started = new CountDownLatch(n);
    CountDownLatch ended = new CountDownLatch(n);
    List<Future<?>> children = new ArrayList<>(n);
    for (int i = 0; i < n; i++) {
      int index = i;
      children.add(
          Threads.VIRTUAL.submit(() -> {
            started.countDown();
            while (!Thread.interrupted()) {
              if (nanos == 0) {
                LockSupport.park();
              } else {
                LockSupport.parkNanos(nanos);
              }
            }
            sum.add(index);
            ended.countDown();
          }));
    }
    started.await();
    action.run();
    children.forEach(child -> child.cancel(true));
    ended.await();
    return sum.sum();
  }

  public static long timeout(int n) throws Exception {
    return handOff(Threads.VIRTUAL, n, true);
  }

  public static long hop(int n) throws Exception {
    return handOff(POOL, n, false);
  }

  private static long handOff(ExecutorService to, int n, boolean timed) throws Exception {
    return Threads.run(() -> {
      long sum = 0;
      for (int i = 0; i < n; i++) {
        int index = i;
        sum +=
            timed
                ? to.submit(() -> index + descend(0)).get(10, TimeUnit.SECONDS)
                : to.submit(() -> index).get();
      }
      return sum;
    });
  }

  public static long rendezvous(int n) throws Exception {
    return transfer(new SynchronousQueue<>(), 1, n);
  }

  public static long rendezvousPool(int n) throws Exception {
    return rendezvous(n);
  }

  public static long buffered(int n) throws Exception {
    return transfer(new ArrayBlockingQueue<>(64), 1, n);
  }

  public static long bufferedPool(int n) throws Exception {
    return buffered(n);
  }

  public static long manyToMany(int n) throws Exception {
    return transfer(new ArrayBlockingQueue<>(64), 4, n);
  }

  private static long transfer(BlockingQueue<Integer> queue, int pairs, int n) throws Exception {
    return Threads.transfer(n, pairs, queue::put, queue::take);
  }

  /** With the usual lock, which is unfair. */
  public static long mutex(int n) throws Exception {
    ReentrantLock lock = new ReentrantLock();
    long[] sum = {0};
    Threads.sum(
        8,
        first -> {
          for (int i = first; i < n; i += 8) {
            lock.lock();
            try {
              sum[0] += i;
            } finally {
              lock.unlock();
            }
          }
          return 0;
        });
    return sum[0];
  }
}
