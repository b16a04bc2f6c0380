package dev.costep.benchmarks.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.Continuation;
import dev.costep.ContinuationTask;
import dev.costep.Deferred;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Step;
import dev.costep.benchmarks.Meters;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The basic workloads again, with every step written by hand. */
public final class Steps {
  private Steps() {}

  public static ContinuationTask<Long> yields(int n) {
    return new Steps_ParentTask(
        new Parent(2, first -> new Steps_YielderTask(new Yielder(first, n))));
  }

  public static ContinuationTask<Long> spawn(int n) {
    return new Steps_ParentTask(new Parent(n, index -> new Steps_LeafTask(new Leaf(index))));
  }

  public static ContinuationTask<Long> spawnPool(int n) {
    return spawn(n);
  }

  public static ContinuationTask<Long> cancel(int n) {
    long[] sum = {0};
    return new Steps_CancellerTask(
        new Canceller(
            n, index -> new Steps_WaiterTask(new Waiter(index, sum)), () -> {}, () -> sum[0]));
  }

  public static ContinuationTask<Long> memory(int n) {
    long[] used = {-Meters.usedHeap()};
    return new Steps_CancellerTask(
        new Canceller(
            n,
            index -> new Steps_SleeperTask(new Sleeper()),
            () -> used[0] += Meters.usedHeap(),
            () -> used[0]));
  }

  /** Launches children under one parent, lets them all suspend, and cancels the parent. */
  record Canceller(
      int count,
      IntFunction<ContinuationTask<Void>> child,
      Runnable whileSuspended,
      LongSupplier result) {
    @Step(0)
    void launch(Continuation<Long> k) {
      k.set("parent", k.scope().launch(ContinuationTask.<Void>of(this::launchChildren)));
      k.resume(1);
    }

    @Step(1)
    void letThemSuspend(Continuation<Long> k) {
      k.resume(2);
    }

    @Step(2)
    void cancel(Continuation<Long> k) {
      whileSuspended.run();
      Job parent = requireNonNull(k.<Job>get("parent"));
      parent.cancel();
      k.join(parent, 3);
    }

    @Step(3)
    void finish(Continuation<Long> k) {
      k.complete(result.getAsLong());
    }

    private void launchChildren(Continuation<Void> k) {
      Scope scope = k.scope();
      for (int i = 0; i < count; i++) {
        scope.launch(child.apply(i));
      }
      k.complete();
    }
  }

  static final class Parent {
    private final int count;
    private final IntFunction<ContinuationTask<Long>> child;
    private final List<Deferred<Long>> children;
    private int awaited;
    private long sum;

    Parent(int count, IntFunction<ContinuationTask<Long>> child) {
      this.count = count;
      this.child = child;
      this.children = new ArrayList<>(count);
    }

    @Step(0)
    void launch(Continuation<Long> k) {
      Scope scope = k.scope();
      for (int i = 0; i < count; i++) {
        children.add(scope.async(child.apply(i)));
      }
      k.join(children.get(0), 1);
    }

    @Step(1)
    void collect(Continuation<Long> k) {
      while (awaited < count && children.get(awaited).isCompleted()) {
        sum += children.get(awaited++).result().get();
      }
      if (awaited < count) {
        k.join(children.get(awaited), 1);
      } else {
        k.complete(sum);
      }
    }
  }

  static final class Yielder {
    private final int end;
    private int next;
    private long sum;

    Yielder(int first, int end) {
      this.next = first;
      this.end = end;
    }

    @Step(0)
    void turn(Continuation<Long> k) {
      if (next < end) {
        sum += next;
        next += 2;
        k.resume(0);
      } else {
        k.complete(sum);
      }
    }
  }

  record Leaf(int index) {
    @Step(0)
    void answer(Continuation<Long> k) {
      k.complete((long) index);
    }
  }

  static final class Waiter implements AutoCloseable {
    private final int index;
    private final long[] sum;
    private @Nullable Continuation<Void> waiting;

    Waiter(int index, long[] sum) {
      this.index = index;
      this.sum = sum;
    }

    @Step(0)
    void waitForever(Continuation<Void> k) {
      waiting = k;
    }

    @Override
    public void close() {
      sum[0] += waiting == null ? 0 : index;
    }
  }

  static final class Sleeper {
    private static final Duration AN_HOUR = Duration.ofHours(1);

    @Step(0)
    void sleep(Continuation<Void> k) {
      k.delay(AN_HOUR, 1);
    }

    @Step(1)
    void wake(Continuation<Void> k) {
      k.complete();
    }
  }
}
