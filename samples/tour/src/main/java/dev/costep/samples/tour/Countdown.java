package dev.costep.samples.tour;

import dev.costep.Continuation;
import dev.costep.Step;
import java.time.Duration;

/** Steps by hand: each method is one case of a switch, and the fields are the state. */
final class Countdown {
  private static final int TICK = 0;
  private static final int CHECK = 1;

  private int left = 3;

  @Step(TICK)
  void tick(Continuation<String> k) {
    Tour.say(String.valueOf(left--));
    k.delay(Duration.ofMillis(100), CHECK);
  }

  @Step(CHECK)
  void check(Continuation<String> k) {
    if (left > 0) {
      k.resume(TICK);
    } else {
      k.complete("liftoff");
    }
  }
}
