package dev.costep.internal.job;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import dev.costep.CoroutinesTasks;
import dev.costep.Dispatcher;
import dev.costep.Job;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import org.openjdk.jcstress.infra.results.LL_Result;
import org.openjdk.jcstress.infra.results.L_Result;

/** The handshake between a coroutine that parks and those who end its wait. */
public final class WaitStress {
  private WaitStress() {}

  @JCStressTest
  @State
  @Outcome(id = "parked, MUST_WAKE", expect = ACCEPTABLE, desc = "The claimer dispatches it")
  @Outcome(id = "42, WON", expect = ACCEPTABLE, desc = "It carries on, and sees the whole value")
  public static class ParkAgainstClaim {
    private final Wait wait = new Wait(null);

    @Actor
    public void park(LL_Result result) {
      result.r1 = wait.park() ? "parked" : ((int[]) wait.outcome())[0];
    }

    @Actor
    public void claim(LL_Result result) {
      result.r2 = wait.claim(new int[] {42});
    }
  }

  @JCStressTest
  @State
  @Outcome(
      id = {"MUST_WAKE, LOST, a", "LOST, MUST_WAKE, b"},
      expect = ACCEPTABLE,
      desc = "One winner")
  public static class ClaimAgainstClaim {
    private final Wait wait = new Wait(null);

    public ClaimAgainstClaim() {
      wait.park();
    }

    @Actor
    public void first(LLL_Result result) {
      result.r1 = wait.claim("a");
    }

    @Actor
    public void second(LLL_Result result) {
      result.r2 = wait.claim("b");
    }

    @Arbiter
    public void outcome(LLL_Result result) {
      result.r3 = wait.outcome();
    }
  }

  /** Each side writes and then reads the other's field, so this needs the fences between. */
  @JCStressTest
  @State
  @Outcome(id = "true", expect = ACCEPTABLE, desc = "One side saw the other, and the job ended")
  public static class ParkAgainstCancel {
    private final Queue<Runnable> ready = new ConcurrentLinkedQueue<>();
    private final Job job = Dispatcher.from(ready::add).launch(CoroutinesTasks.awaitCancellation());
    private final Runnable firstRun = ready.remove();
    private final CancellationException cause = new CancellationException();

    @Actor
    public void park() {
      firstRun.run();
    }

    @Actor
    public void cancel() {
      job.cancel(cause);
    }

    @Arbiter
    public void ended(L_Result result) {
      ready.forEach(Runnable::run);
      result.r1 = job.isCompleted();
    }
  }
}
