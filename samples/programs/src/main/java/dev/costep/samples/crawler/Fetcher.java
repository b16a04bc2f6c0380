package dev.costep.samples.crawler;

import dev.costep.Suspend;
import java.io.IOException;
import java.net.URI;

/** Gets one page. */
@FunctionalInterface
interface Fetcher {
  /** Throws only if another try might work. */
  @Suspend
  Page fetch(URI address) throws IOException;
}
