package dev.costep.jobs;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.awaitAll;
import static dev.costep.Coroutines.awaitCancellation;
import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.currentScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.mapConcurrent;
import static dev.costep.Coroutines.nonCancellable;
import static dev.costep.Coroutines.race;
import static dev.costep.Coroutines.supervisorScope;
import static dev.costep.Coroutines.tryWithin;
import static dev.costep.Coroutines.withContext;
import static dev.costep.Coroutines.withTimeout;
import static dev.costep.Coroutines.yieldNow;
import static java.time.Duration.ofNanos;

import dev.costep.Context;
import dev.costep.ContinuationTask;
import dev.costep.Coroutines;
import dev.costep.Deferred;
import dev.costep.Dispatcher;
import dev.costep.Job;
import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.TimedOutException;
import dev.costep.jobs.Ledger.Planted;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A job tree whose shape follows from a seed, with failures, timeouts and cancels from another
 * thread. Each node gets its own split of the generator, so timing does not change the shape.
 */
final class RandomTree {
  private static final int DEPTH = 4;

  private final Ledger ledger = new Ledger();
  private final Executor outsider;
  private final Dispatcher other;

  private RandomTree(Executor outsider, Dispatcher other) {
    this.outsider = outsider;
    this.other = other;
  }

  /** Runs one tree in the current context, and throws if it broke a rule. */
  @Suspend
  static void check(long seed, Executor outsider, Dispatcher other) {
    var tree = new RandomTree(outsider, other);
    Node root = tree.new Node(null, new SplittableRandom(seed), DEPTH, false);
    Context reporting = Context.onFailure(tree.ledger::deliver);
    supervisorScope(() -> {
      launch(reporting, () -> root.run());
    });
    root.requireOver();
    assertWithMessage("tree %s", seed).that(tree.ledger.audit()).isEmpty();
  }

  interface Resource extends AutoCloseable {
    @Override
    void close();
  }

  final class Node {
    private final @Nullable Node parent;
    private final SplittableRandom random;
    private final int depth;
    private final boolean racing;
    private final Queue<Job> jobs = new ConcurrentLinkedQueue<>();
    private final AtomicInteger runningBelow = new AtomicInteger();
    private volatile boolean over;

    Node(@Nullable Node parent, SplittableRandom random, int depth, boolean racing) {
      this.parent = parent;
      this.random = random;
      this.depth = depth;
      this.racing = racing;
    }

    private Node child(boolean inRace) {
      return new Node(this, random.split(), depth - 1, racing || inRace);
    }

    @Suspend
    int run() {
      if (parent != null) {
        ledger.require(!parent.over, "a body began after its parent's end");
        parent.runningBelow.incrementAndGet();
      }
      boolean cleanUpWaits = random.nextInt(8) == 0;
      try {
        if (depth == 0 || (depth < DEPTH && random.nextInt(4) == 0)) {
          leaf();
        } else {
          branch();
        }
      } finally {
        if (cleanUpWaits) {
          nonCancellable(() -> yieldNow());
        }
        requireOver();
        if (parent != null) {
          parent.runningBelow.decrementAndGet();
        }
      }
      return depth;
    }

    void requireOver() {
      over = true;
      ledger.require(runningBelow.get() == 0, "a body outlived its parent");
      ledger.require(jobs.stream().allMatch(Job::isCompleted), "a job outlived its parent");
    }

    @Suspend
    private void leaf() {
      switch (random.nextInt(10)) {
        case 0 -> throw ledger.plant(racing);
        case 1 -> {
          yieldNow();
          throw ledger.plant(racing);
        }
        case 2 -> delay(briefly());
        case 3 ->
            Coroutines.<String>awaitCallback(
                callback -> outsider.execute(() -> callback.resume("value")));
        case 4 -> await(CompletableFuture.supplyAsync(() -> "value", outsider));
        case 5 -> {
          outsider.execute(currentJob()::cancel);
          awaitCancellation();
        }
        case 6 -> {
          try {
            delay(briefly());
          } catch (CancellationException e) {
            throw ledger.plant(racing);
          }
        }
        case 7 -> yieldNow();
        case 8 -> {
          try (Resource broken = this::failToClose) {
            delay(briefly());
          }
        }
        default -> {}
      }
    }

    @Suspend
    private void branch() {
      Node first = child(false);
      switch (random.nextInt(12)) {
        case 0, 1, 2 -> coroutineScope(() -> spawn(currentScope()));
        case 3, 4 -> supervisorScope(() -> spawn(currentScope()));
        case 5 -> withTimeout(briefly(), () -> spawn(currentScope()));
        case 6 -> tryWithin(briefly(), () -> first.run());
        case 7 -> withContext(other, () -> spawn(currentScope()));
        case 8 -> nonCancellable(() -> first.run());
        case 9 -> {
          Node left = child(true);
          Node right = child(true);
          race(() -> left.run(), () -> right.run());
        }
        case 10 -> mapConcurrent(List.of(first, child(false), child(false)), 2, node -> node.run());
        default -> {
          try {
            coroutineScope(() -> spawn(currentScope()));
          } catch (Planted | TimedOutException e) {
            ledger.deliver(e);
          }
        }
      }
    }

    @Suspend
    private void spawn(Scope scope) {
      List<Deferred<Integer>> results = new ArrayList<>();
      for (int left = 1 + random.nextInt(3); left > 0; left--) {
        Node node = child(false);
        ContinuationTask<Integer> body = RandomTree_NodeTasks.run(node);
        Job job =
            switch (random.nextInt(9)) {
              case 0 -> scope.launch(other, body);
              case 1 -> scope.launchLazy(body);
              case 2 -> scope.launchBackground(body);
              case 3 -> scope.launchInline(body);
              case 4 -> scope.child().launch(body);
              case 5, 6 -> {
                results.add(scope.async(body));
                yield results.get(results.size() - 1);
              }
              default -> scope.launch(body);
            };
        jobs.add(job);
        switch (random.nextInt(10)) {
          case 0 -> outsider.execute(job::cancel);
          case 1 -> outsider.execute(job::start);
          case 2 -> job.join();
          case 3 -> job.cancel(new CancellationException("a cause of the user's"));
          default -> {}
        }
      }
      switch (random.nextInt(8)) {
        case 0 -> outsider.execute(scope::cancel);
        case 1 -> outsider.execute(scope.job()::cancelChildren);
        case 2 -> awaitAll(results);
        case 3 -> {
          for (Deferred<Integer> result : results) {
            result.await();
          }
        }
        case 4 -> leaf();
        default -> {}
      }
    }

    private void failToClose() {
      throw ledger.plant(racing);
    }

    private Duration briefly() {
      return ofNanos(1 + random.nextInt(200_000));
    }
  }
}
