package dev.costep;

import static com.google.common.util.concurrent.Uninterruptibles.joinUninterruptibly;
import static dev.costep.TestTasks.cleaningUp;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Lincheck runs each of these under many interleavings, switching threads at shared accesses. */
@Tag("model-check")
@Timeout(
    value = 1,
    unit = TimeUnit.HOURS) // Lincheck finds hangs itself, and is slow on a busy machine.
final class JobRacesTest {
  private static final int INTERLEAVINGS = Integer.getInteger("costep.interleavings", 100);

  /** Cheap to make, and cannot hold another failure, so each is reported by itself. */
  private static final class Quiet extends RuntimeException {
    Quiet() {
      super(null, null, false, false);
    }
  }

  /** A dispatcher whose tasks run only when a thread of the test asks. */
  private static final class World {
    final Queue<Runnable> ready = new ConcurrentLinkedQueue<>();
    final Queue<Throwable> reports = new ConcurrentLinkedQueue<>();
    final Context context = Dispatcher.from(ready::add).plus(Context.onFailure(reports::add));
    final CompletableJob parent = Job.create();
    final Scope scope = Scope.of(parent, context);
    final AtomicInteger closes = new AtomicInteger();

    <R> ContinuationTask<R> task(Consumer<Continuation<R>> steps) {
      return cleaningUp(steps, closes::incrementAndGet);
    }

    void drain() {
      for (Runnable task; (task = ready.poll()) != null; ) {
        task.run();
      }
    }

    void race(Runnable... sides) {
      List<Thread> threads = new ArrayList<>();
      for (Runnable side : sides) {
        threads.add(new Thread(side));
      }
      threads.forEach(Thread::start);
      for (Thread thread : threads) {
        joinUninterruptibly(thread);
      }
      drain();
    }
  }

  private static void explore(Consumer<World> scenario) {
    // Once outside the checker, which would otherwise trace the loading of classes.
    scenario.accept(new World());
    Lincheck.runConcurrentTest(INTERLEAVINGS, () -> scenario.accept(new World()));
  }

  private static void check(boolean holds, String claim) {
    if (!holds) {
      throw new AssertionError("Not true: " + claim);
    }
  }

  @Test
  void suspendAgainstCancel() {
    explore(world -> {
      Job job = world.scope.launch(world.task(k -> {}));
      world.race(world::drain, job::cancel);
      check(job.isCompleted(), "the cancelled job has ended");
      check(world.closes.get() == 1, "it was closed once");
    });
  }

  @Test
  void suspendAgainstResume() {
    explore(world -> {
      var given = new AtomicReference<Continuation<Integer>>();
      int[] written = {0};
      Deferred<Integer> job =
          world.scope.async(
              world.<Integer>task(k -> {
                if (k.step() == 0) {
                  given.set(k);
                  written[0]++;
                } else {
                  k.complete(written[0]);
                }
              }));
      Runnable resume =
          () -> {
            Continuation<Integer> k = given.getAndSet(null);
            if (k != null) {
              k.resume(1);
              world.drain();
            }
          };
      world.race(world::drain, resume);
      resume.run();
      check(job.isCompleted() && job.result().get() == 1, "step 1 ran after all of step 0");
      check(world.closes.get() == 1, "it was closed once");
    });
  }

  @Test
  void resumeAgainstCancel() {
    explore(world -> {
      var given = new AtomicReference<Callback<String>>();
      var accepted = new AtomicBoolean();
      var undone = new AtomicInteger();
      Job job =
          world.scope.launch(
              CoroutinesTasks.<String>awaitCallback(callback -> {
                callback.onCancel(undone::incrementAndGet);
                given.set(callback);
              }));
      world.drain();
      world.race(() -> accepted.set(given.get().resume("value")), job::cancel);
      check(job.isCompleted(), "the job has ended");
      check(undone.get() == (accepted.get() ? 0 : 1), "exactly one side ended the wait");
    });
  }

  @Test
  void aLateFailureAgainstCancel() {
    explore(world -> {
      var given = new AtomicReference<Continuation<Void>>();
      Job job = world.scope.launch(world.task(given::set));
      world.drain();
      world.race(() -> given.get().cancel(new Quiet()), job::cancel);
      check(world.reports.size() == 1, "the failure was reported once");
    });
  }

  @Test
  void completeAgainstCancelAgainstAHandler() {
    explore(world -> {
      var result = CompletableDeferred.<String>of();
      var completed = new AtomicBoolean();
      var calls = new AtomicInteger();
      world.race(
          () -> completed.set(result.complete("value")),
          result::cancel,
          () -> result.invokeOnCompletion(true, true, cause -> calls.incrementAndGet()));
      check(result.isCompleted() && completed.get() != result.isCancelled(), "one side won");
      check(calls.get() == 1, "the handler ran once");
    });
  }

  @Test
  void launchAgainstTheParentsCancel() {
    explore(world -> {
      var child = new AtomicReference<Job>();
      world.race(
          () -> {
            child.set(world.scope.launch(world.task(k -> {})));
            world.drain();
          },
          world.parent::cancel);
      check(child.get().isCompleted() && world.parent.isCompleted(), "both have ended");
    });
  }

  @Test
  void theLastChildAgainstTheParentsComplete() {
    explore(world -> {
      CompletableJob child = Job.create(world.parent);
      var inOrder = new AtomicInteger();
      world.parent.invokeOnCompletion(cause -> inOrder.addAndGet(child.isCompleted() ? 1 : 100));
      world.race(child::complete, world.parent::complete);
      check(inOrder.get() == 1, "the parent completed once, after its child");
    });
  }

  @Test
  void lazyStartAgainstCancel() {
    explore(world -> {
      Job job = world.scope.launchLazy(world.task(k -> {}));
      world.race(
          () -> {
            job.start();
            world.drain();
          },
          job::cancel);
      check(job.isCompleted(), "the job has ended");
      check(world.closes.get() == 1, "it was closed once");
    });
  }

  @Test
  void joinAgainstCompletion() {
    explore(world -> {
      CompletableJob awaited = Job.create();
      Job joiner = world.scope.launch(JobTasks.join(awaited));
      world.race(world::drain, awaited::complete);
      check(joiner.isCompleted() && !joiner.isCancelled(), "the joiner was woken");
    });
  }

  @Test
  void twoFailuresAtOnce() {
    explore(world -> {
      List<CompletableJob> children = new ArrayList<>();
      world.scope.launch(
          world.task(k -> {
            children.add(Job.create(k.scope().job()));
            children.add(Job.create(k.scope().job()));
          }));
      world.drain();
      var taken = new AtomicInteger();
      world.race(
          () -> taken.addAndGet(children.get(0).completeExceptionally(new Quiet()) ? 1 : 0),
          () -> taken.addAndGet(children.get(1).completeExceptionally(new Quiet()) ? 1 : 0));
      check(world.parent.isCompleted(), "the tree has ended");
      check(world.reports.size() == taken.get(), "each failure that was taken was reported once");
    });
  }
}
