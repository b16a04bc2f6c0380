package dev.costep.samples.search;

import dev.costep.Suspend;
import java.io.IOException;
import java.util.List;

/** What the search box asks. */
@FunctionalInterface
interface Index {
  @Suspend
  List<String> find(String query) throws IOException;
}
