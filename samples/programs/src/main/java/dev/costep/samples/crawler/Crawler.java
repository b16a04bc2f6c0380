package dev.costep.samples.crawler;

import static dev.costep.Coroutines.launch;

import dev.costep.Suspend;
import dev.costep.sync.Permits;
import java.io.IOException;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** One crawl of one site. Run it on one thread, since its state has no lock. */
final class Crawler {
  private final Set<URI> seen = new HashSet<>();
  private final SortedMap<URI, String> report = new TreeMap<>();
  private final Fetcher fetcher;
  private final Permits inFlight;

  /** Fetches at most {@code limit} pages at a time. */
  Crawler(Fetcher fetcher, int limit) {
    this.fetcher = fetcher;
    this.inFlight = new Permits(limit);
  }

  /** The status or the error of each page that links lead to, on the server of {@code start}. */
  @Suspend
  SortedMap<URI, String> crawl(URI start) {
    seen.add(start);
    visit(start);
    return report;
  }

  /** Returns once the pages that it has found are visited too. */
  @Suspend
  private void visit(URI address) {
    for (URI link : linksOf(address)) {
      if (isOnSameServer(link, address) && seen.add(link)) {
        launch(() -> visit(link));
      }
    }
  }

  @Suspend
  private List<URI> linksOf(URI address) {
    try {
      Page page = inFlight.withPermit(() -> fetcher.fetch(address));
      report.put(address, String.valueOf(page.status()));
      return page.links();
    } catch (IOException e) {
      report.put(address, String.valueOf(e.getMessage()));
      return List.of();
    }
  }

  private static boolean isOnSameServer(URI one, URI other) {
    return Objects.equals(one.getScheme(), other.getScheme())
        && Objects.equals(one.getRawAuthority(), other.getRawAuthority());
  }
}
