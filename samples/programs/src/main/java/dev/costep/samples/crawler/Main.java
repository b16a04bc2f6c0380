package dev.costep.samples.crawler;

import static dev.costep.Coroutines.runBlocking;

import java.io.IOException;
import java.time.Duration;

/** Crawls a site of its own. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    try (UnreliableSite site = new UnreliableSite()) {
      Fetcher fetcher =
          new PatientFetcher(new HttpFetcher(), Duration.ofMillis(200), Duration.ofSeconds(1), 3);
      runBlocking(CrawlerTasks.crawl(new Crawler(fetcher, 4), site.home()))
          .forEach(
              (address, outcome) -> System.out.printf("%-12s %s%n", address.getPath(), outcome));
      System.out.println("Requests that the server has seen cancelled: " + site.aborted);
    }
  }
}
