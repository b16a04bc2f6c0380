package dev.costep.internal.dispatch;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import org.openjdk.jcstress.infra.results.L_Result;

/** Work from another thread is neither lost nor left while its thread sleeps. */
public final class WakeUpStress {
  /** A wake-up that takes this long was lost. */
  private static final long PATIENCE_NANOS = SECONDS.toNanos(10);

  private WakeUpStress() {}

  @JCStressTest
  @State
  @Outcome(
      id = {"abc", "bac", "bca"},
      expect = ACCEPTABLE,
      desc = "Each once, in its sender's order")
  public static class InboxAddAgainstDrain {
    private final Inbox inbox = new Inbox();
    private final StringBuilder taken = new StringBuilder();

    @Actor
    public void driver() {
      inbox.add(new Named("a"));
      inbox.drain(taken::append);
    }

    @Actor
    public void poster() {
      inbox.add(new Named("b"));
      inbox.add(new Named("c"));
    }

    @Arbiter
    public void rest(L_Result result) {
      inbox.drain(taken::append);
      result.r1 = taken.toString();
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "true", expect = ACCEPTABLE, desc = "The driver saw the post, or was woken")
  public static class LooperParkAgainstPost {
    private final Looper looper = new Looper(false);

    @Actor
    public void driver(L_Result result) {
      looper.acquire();
      long start = System.nanoTime();
      while (looper.inbox.isEmpty()) {
        looper.awaitPost(PATIENCE_NANOS);
      }
      result.r1 = System.nanoTime() - start < PATIENCE_NANOS;
    }

    @Actor
    public void poster() {
      looper.dispatch(new Named("a"));
    }
  }

  /** Each actor has a pool to itself, or one's signal would make up for the other's lost one. */
  @JCStressTest
  @State
  @Outcome(id = "true, true", expect = ACCEPTABLE, desc = "A thread was searching, or was woken")
  public static class PoolRestAgainstDispatch {
    private static final Pool SINGLE = Pool.fixed(1);
    private static final Pool PAIR = Pool.fixed(2);

    @Actor
    public void fromOutside(LL_Result result) {
      var ran = new CountDownLatch(1);
      aimAtTheEndOfASearch();
      SINGLE.dispatch(worker -> ran.countDown());
      result.r1 = opens(ran);
    }

    @Actor
    public void fromABlockedLane(LL_Result result) {
      var ran = new CountDownLatch(1);
      PAIR.dispatch(worker -> {
        aimAtTheEndOfASearch();
        PAIR.spawn(thief -> ran.countDown());
        opens(ran, 2 * PATIENCE_NANOS);
      });
      result.r2 = opens(ran);
    }

    private static void aimAtTheEndOfASearch() {
      long end =
          System.nanoTime() + ThreadLocalRandom.current().nextLong(2 * Threads.SPIN_NANOS + 1);
      while (System.nanoTime() - end < 0) {
        Thread.onSpinWait();
      }
    }

    private static boolean opens(CountDownLatch latch) {
      return opens(latch, PATIENCE_NANOS);
    }

    private static boolean opens(CountDownLatch latch, long nanos) {
      try {
        return latch.await(nanos, TimeUnit.NANOSECONDS);
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }
  }
}
