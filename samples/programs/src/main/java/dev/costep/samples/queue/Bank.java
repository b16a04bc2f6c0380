package dev.costep.samples.queue;

import static dev.costep.Coroutines.coroutineScope;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.Coroutines.now;

import dev.costep.Suspend;
import dev.costep.sync.Permits;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.random.RandomGenerator;

/** An M/M/c queue: random arrivals, random service times, and one line for all the tellers. */
record Bank(double arrivalsPerMinute, double servicesPerMinute, int tellers) {
  private static final double NANOS_PER_MINUTE = 60e9;

  /** The mean wait in minutes. Each customer is a coroutine, and each teller a permit. */
  @Suspend
  double simulate(int customers, RandomGenerator random) {
    Permits free = new Permits(tellers);
    DoubleSummaryStatistics waits = new DoubleSummaryStatistics();
    coroutineScope(() -> {
      for (int i = 0; i < customers; i++) {
        delay(exponential(random, arrivalsPerMinute));
        launch(() -> {
          Duration arrival = now();
          free.withPermit(() -> {
            waits.accept((double) now().minus(arrival).toNanos() / NANOS_PER_MINUTE);
            delay(exponential(random, servicesPerMinute));
          });
        });
      }
    });
    return waits.getAverage();
  }

  /** The mean wait in minutes by Erlang's C formula. */
  double predict() {
    double load = arrivalsPerMinute / servicesPerMinute;
    double allBusy = 1;
    for (int n = 1; n <= tellers; n++) {
      allBusy = load * allBusy / (n + load * allBusy);
    }
    double mustWait = allBusy / (1 - load / tellers * (1 - allBusy));
    return mustWait / (tellers * servicesPerMinute - arrivalsPerMinute);
  }

  private static Duration exponential(RandomGenerator random, double perMinute) {
    return Duration.ofNanos((long) (random.nextExponential() / perMinute * NANOS_PER_MINUTE));
  }
}
