package dev.costep.samples.search;

import dev.costep.Emitter;
import dev.costep.Suspend;
import dev.costep.flow.Flow;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** The search box's behaviour, apart from Swing. */
final class Search {
  static final Duration PAUSE = Duration.ofMillis(250);

  /** What to show. */
  record State(String status, List<String> hits) {}

  private Search() {}

  /** Searches when typing pauses. A new search cancels the one before, so none shows late. */
  @Suspend
  static Flow<State> states(Flow<String> typed, Index index) {
    return typed
        .map(String::strip)
        .debounce(PAUSE)
        .distinctUntilChanged()
        .flatMapLatest(query -> Flow.<State>create(out -> answer(query, index, out)));
  }

  @Suspend
  private static void answer(String query, Index index, Emitter<State> out) {
    if (query.isEmpty()) {
      out.emit(new State("Type to search", List.of()));
    } else {
      out.emit(new State("Searching for " + query, List.of()));
      out.emit(find(query, index));
    }
  }

  @Suspend
  private static State find(String query, Index index) {
    try {
      List<String> hits = index.find(query);
      return new State(hits.size() + " shown", hits);
    } catch (IOException e) {
      return new State("Failed: " + e.getMessage(), List.of());
    }
  }
}
