package dev.costep.internal.dispatch;

import static dev.costep.internal.dispatch.Named.nameOf;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

/** A task is accepted exactly when the spinning thread leaves with it. */
@JCStressTest
@State
@Outcome(
    id = {"true, a", "false, none"},
    expect = ACCEPTABLE,
    desc = "One side has it")
public class HandoffStress {
  private final Handoff handoff = new Handoff();

  public HandoffStress() {}

  @Actor
  public void poster(LL_Result result) {
    result.r1 = handoff.offer(new Named("a"));
  }

  @Actor
  public void spinner(LL_Result result) {
    result.r2 = handoff.open() ? nameOf(handoff.close()) : "taken";
  }
}
