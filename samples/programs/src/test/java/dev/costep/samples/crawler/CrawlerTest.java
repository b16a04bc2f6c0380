package dev.costep.samples.crawler;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.now;
import static dev.costep.Coroutines.runBlocking;
import static dev.costep.test.CoroutineAssertions.assertFails;

import dev.costep.Suspend;
import dev.costep.TimedOutException;
import dev.costep.test.CoroutineTest;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CrawlerTest {
  private static final URI HOME = URI.create("http://localhost/0");
  private static final Page EMPTY = new Page(200, List.of());

  private final List<Long> startedAt = new ArrayList<>();
  private int active;
  private int mostActive;

  private static Fetcher patient(Fetcher plain) {
    return new PatientFetcher(plain, Duration.ofSeconds(1), Duration.ofSeconds(5), 3);
  }

  @Suspend
  private void request(long millis) {
    startedAt.add(now().toMillis());
    mostActive = Math.max(mostActive, ++active);
    try {
      delay(millis);
    } finally {
      active--;
    }
  }

  @CoroutineTest(schedules = 10)
  @Suspend
  void visitsEachPageOfTheServerOnceWithinTheLimit() {
    Fetcher web =
        address -> {
          request(100);
          int page = Integer.parseInt(address.getPath().substring(1));
          return new Page(
              200,
              List.of(
                  HOME.resolve("/" + (2 * page + 1) % 100),
                  HOME.resolve("/" + (2 * page + 2) % 100),
                  URI.create("http://localhost:1/0")));
        };
    assertThat(new Crawler(web, 4).crawl(HOME)).hasSize(100);
    assertThat(startedAt).hasSize(100);
    assertThat(mostActive).isEqualTo(4);
  }

  @CoroutineTest
  @Suspend
  void aQuickAnswerNeedsNoHedge() throws IOException {
    patient(
            address -> {
              request(999);
              return EMPTY;
            })
        .fetch(HOME);
    assertThat(startedAt).containsExactly(0L);
  }

  @CoroutineTest
  @Suspend
  void aHedgeOvertakesASlowRequestAndCancelsIt() throws IOException {
    patient(
            address -> {
              request(startedAt.isEmpty() ? 4000 : 10);
              return EMPTY;
            })
        .fetch(HOME);
    assertThat(now().toMillis()).isEqualTo(1010);
    assertThat(active).isEqualTo(0);
  }

  @CoroutineTest
  @Suspend
  void timeoutsAreRetriedWithBackOff() {
    Fetcher fetcher =
        patient(address -> {
          request(60_000);
          return EMPTY;
        });
    assertThat(assertFails(IOException.class, () -> fetcher.fetch(HOME)))
        .hasCauseThat()
        .isInstanceOf(TimedOutException.class);
    assertThat(startedAt).containsExactly(0L, 1000L, 5100L, 6100L, 10_300L, 11_300L).inOrder();
  }

  @Test
  @Timeout(60)
  void overHttpTheServerSeesLosingRequestsCancelled() throws Exception {
    try (UnreliableSite site = new UnreliableSite()) {
      HttpFetcher http = new HttpFetcher();
      // Loads the client's classes, so that the limits below measure only the site.
      runBlocking(FetcherTasks.fetch(http, site.home()), IOException.class);
      Fetcher fetcher = new PatientFetcher(http, Duration.ofMillis(200), Duration.ofSeconds(2), 2);
      Map<String, String> report = new HashMap<>();
      runBlocking(CrawlerTasks.crawl(new Crawler(fetcher, 4), site.home()))
          .forEach((address, outcome) -> report.put(address.getPath(), outcome));

      assertThat(report.remove("/stuck")).startsWith("gave up after 2 tries");
      assertThat(report)
          .containsExactly(
              "/", "200", "/about", "200", "/flaky", "200", "/slow-once", "200", "/missing", "404");
      List<String> aborted = new ArrayList<>();
      while (aborted.size() < 5) {
        aborted.add(site.aborted.take());
      }
      assertThat(aborted).containsExactly("/slow-once", "/stuck", "/stuck", "/stuck", "/stuck");
    }
  }
}
