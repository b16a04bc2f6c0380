package dev.costep.internal.dispatch;

import static dev.costep.internal.dispatch.Named.nameOf;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import dev.costep.internal.job.Task;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import org.openjdk.jcstress.infra.results.LL_Result;
import org.openjdk.jcstress.infra.results.L_Result;

/** Every task in a lane's queue is taken exactly once. */
public final class StealQueueStress {
  private StealQueueStress() {}

  @JCStressTest
  @State
  @Outcome(
      id = {"a, none", "none, a"},
      expect = ACCEPTABLE,
      desc = "One side gets it")
  public static class TheLastTask {
    private final StealQueue queue = new StealQueue();

    @Actor
    public void owner(LL_Result result) {
      queue.push(new Named("a"));
      result.r1 = nameOf(queue.pop());
    }

    @Actor
    public void thief(LL_Result result) {
      result.r2 = nameOf(queue.steal());
    }
  }

  /** The owner pops without a compare-and-set, so its write must precede its read. */
  @JCStressTest
  @State
  @Outcome(
      id = {"b, a, none", "none, a, b"},
      expect = ACCEPTABLE,
      desc = "Each is taken once")
  public static class PopAgainstTwoSteals {
    private final StealQueue queue = new StealQueue();

    public PopAgainstTwoSteals() {
      queue.push(new Named("a"));
      queue.push(new Named("b"));
    }

    @Actor
    public void owner(LLL_Result result) {
      result.r1 = nameOf(queue.pop());
    }

    @Actor
    public void thief(LLL_Result result) {
      result.r2 = nameOf(queue.steal());
      result.r3 = nameOf(queue.steal());
    }
  }

  @JCStressTest
  @State
  @Outcome(id = "oldest, second, newest", expect = ACCEPTABLE, desc = "Growing keeps the order")
  public static class GrowAgainstSteal {
    private static final int FIRST_CAPACITY = 64;
    private static final Task FILLER = new Named("filler");
    private final StealQueue queue = new StealQueue();

    public GrowAgainstSteal() {
      queue.push(new Named("oldest"));
      queue.push(new Named("second"));
      for (int size = 2; size < FIRST_CAPACITY; size++) {
        queue.push(FILLER);
      }
    }

    @Actor
    public void owner() {
      queue.push(new Named("newest"));
    }

    @Actor
    public void thief(LLL_Result result) {
      result.r1 = nameOf(queue.steal());
    }

    @Arbiter
    public void ends(LLL_Result result) {
      result.r2 = nameOf(queue.steal());
      result.r3 = nameOf(queue.pop());
    }
  }

  /** The thief's haul is sized before the owner has popped into it. */
  @JCStressTest
  @State
  @Outcome(id = "abcd", expect = ACCEPTABLE, desc = "Each is taken once")
  public static class PopsAgainstAHaul {
    private final StealQueue queue = new StealQueue(4, 4);
    private final StealQueue thiefs = new StealQueue(4, 4);
    private String popped = "";
    private String stolen = "";

    public PopsAgainstAHaul() {
      for (String name : List.of("a", "b", "c", "d")) {
        queue.push(new Named(name));
      }
    }

    @Actor
    public void owner() {
      popped = popAll(queue);
    }

    @Actor
    public void thief() {
      Task first = queue.steal(thiefs);
      stolen = first == null ? "" : nameOf(first) + popAll(thiefs);
    }

    @Arbiter
    public void all(L_Result result) {
      char[] names = (popped + stolen).toCharArray();
      Arrays.sort(names);
      result.r1 = new String(names);
    }

    private static String popAll(StealQueue from) {
      StringBuilder names = new StringBuilder();
      for (Task task = from.pop(); task != null; task = from.pop()) {
        names.append(nameOf(task));
      }
      return names.toString();
    }
  }
}
