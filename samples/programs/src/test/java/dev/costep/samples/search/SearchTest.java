package dev.costep.samples.search;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.await;
import static dev.costep.test.FlowProbe.probe;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.costep.Dispatcher;
import dev.costep.Suspend;
import dev.costep.flow.MutableStateFlow;
import dev.costep.samples.search.Search.State;
import dev.costep.test.CoroutineTest;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SearchTest {
  private final MutableStateFlow<String> typed = new MutableStateFlow<>("");
  private final List<String> asked = new ArrayList<>();
  private final CompletableFuture<Boolean> stalled = new CompletableFuture<>();
  private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();

  @Suspend
  List<String> find(String query) throws IOException {
    asked.add(query);
    if (query.equals("stall")) {
      stalled.complete(true);
      await(cancelled);
    } else if (query.equals("broken")) {
      throw new IOException("no disk");
    }
    return List.of(query + "!");
  }

  private static State searching(String query) {
    return new State("Searching for " + query, List.of());
  }

  @CoroutineTest(schedules = 10)
  @Suspend
  void searchesOnlyWhenTypingPauses() {
    probe(
        Search.states(typed, this::find),
        states -> {
          for (String text : List.of("m", "ma", "map")) {
            typed.set(text);
            states.expectNothingFor(Search.PAUSE.minusMillis(1));
          }
          states.expect(searching("map"), new State("1 shown", List.of("map!")));
          typed.set("map ");
          states.expectNothingFor(Duration.ofMinutes(1));
        });
    assertThat(asked).containsExactly("map");
  }

  @CoroutineTest(schedules = 10)
  @Suspend
  void aNewSearchCancelsTheOldAndAFailureIsShown() {
    probe(
        Search.states(typed, this::find),
        states -> {
          typed.set("stall");
          states.expect(searching("stall"));
          typed.set("broken");
          states.expect(searching("broken"), new State("Failed: no disk", List.of()));
          assertThat(cancelled.isCancelled()).isTrue();
          typed.set("");
          states.expect(new State("Type to search", List.of()));
        });
  }

  @CoroutineTest
  @Suspend
  void findsClassesOfTheJdk() throws IOException {
    assertThat(new JdkClasses().find("skiplistMAP"))
        .containsExactly("java.util.concurrent.ConcurrentSkipListMap");
  }

  @Suspend
  SearchPanel newPanel() {
    return new SearchPanel(this::find);
  }

  /** Swing calls addNotify and removeNotify as a window opens and is disposed. */
  @Test
  @Timeout(30)
  void thePanelUpdatesOnSwingsThreadAndStopsWithItsWindow() throws Exception {
    SearchPanel panel =
        Dispatcher.from(SwingUtilities::invokeLater)
            .async(SearchTestTasks.newPanel(this))
            .toFuture()
            .get();
    CompletableFuture<Boolean> shownOnSwingsThread = new CompletableFuture<>();
    SwingUtilities.invokeAndWait(() -> {
      panel.hits.addPropertyChangeListener(
          "model",
          change -> {
            if (panel.hits.getModel().getSize() == 1) {
              shownOnSwingsThread.complete(SwingUtilities.isEventDispatchThread());
            }
          });
      panel.addNotify();
      panel.box.setText("map");
    });
    assertThat(shownOnSwingsThread.get()).isTrue();

    SwingUtilities.invokeAndWait(() -> panel.box.setText("stall"));
    stalled.get();
    SwingUtilities.invokeAndWait(panel::removeNotify);
    assertThrows(CancellationException.class, cancelled::get);
  }
}
