package dev.costep.internal.dispatch;

import static dev.costep.internal.dispatch.Named.nameOf;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import dev.costep.internal.SpinLock;
import dev.costep.internal.job.Intent;
import dev.costep.internal.job.Task;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** A channel's lock is fence enough for the owner of the slot. */
public final class WokenSlotStress {
  private WokenSlotStress() {}

  private static void declareAndLock(WokenSlot slot, int intent, SpinLock channel) {
    slot.intent.declare(intent);
    channel.lock();
    channel.unlock();
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"a, none", "none, a"},
      expect = ACCEPTABLE,
      desc = "One side gets it")
  public static class TakeAgainstSteal {
    private final WokenSlot slot = new WokenSlot(new StealQueue(2, 2));
    private final SpinLock channel = new SpinLock() {};

    public TakeAgainstSteal() {
      slot.put(new Named("a"));
    }

    @Actor
    public void owner(LL_Result result) {
      declareAndLock(slot, Intent.PARK, channel);
      Task task = slot.takeAsIntended();
      result.r1 = nameOf(task != null ? task : slot.take());
    }

    @Actor
    public void thief(LL_Result result) {
      result.r2 = nameOf(slot.steal());
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"true, true", "true, false", "false, true"},
      expect = ACCEPTABLE,
      desc = "One side sees the other")
  public static class PutAgainstResting {
    private final WokenSlot slot = new WokenSlot(new StealQueue(2, 2));
    private final SpinLock channel = new SpinLock() {};
    private volatile boolean resting;

    @Actor
    public void owner(ZZ_Result result) {
      declareAndLock(slot, Intent.WAKE, channel);
      slot.putAsIntended(new Named("a"));
      result.r1 = resting;
      slot.intent.declare(Intent.NONE);
    }

    @Actor
    public void idler(ZZ_Result result) {
      resting = true;
      result.r2 = slot.mayBeComing() || !slot.isEmpty();
    }
  }
}
