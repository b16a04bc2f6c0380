package dev.costep.samples.crawler;

import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.race;
import static dev.costep.Coroutines.withTimeout;

import dev.costep.Suspend;
import dev.costep.TimedOutException;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;

/** Adds hedging, a timeout and retries with back-off to another fetcher. */
record PatientFetcher(Fetcher plain, Duration hedgeAfter, Duration timeout, int tries)
    implements Fetcher {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(100);

  @Override
  @Suspend
  public Page fetch(URI address) throws IOException {
    Duration pause = FIRST_PAUSE;
    for (int tried = 1; ; tried++) {
      try {
        return withTimeout(timeout, () -> hedged(address));
      } catch (IOException | TimedOutException e) {
        if (tried >= tries) {
          throw new IOException("gave up after " + tried + " tries: " + e.getMessage(), e);
        }
      }
      delay(pause);
      pause = pause.multipliedBy(2);
    }
  }

  /** Asks again if the first answer is late. The race cancels the loser. */
  @Suspend
  private Page hedged(URI address) throws IOException {
    return race(
        () -> plain.fetch(address),
        () -> {
          delay(hedgeAfter);
          return plain.fetch(address);
        });
  }
}
