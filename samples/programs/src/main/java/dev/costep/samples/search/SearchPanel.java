package dev.costep.samples.search;

import dev.costep.Dispatcher;
import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.flow.MutableStateFlow;
import java.awt.BorderLayout;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import org.jspecify.annotations.Nullable;

/** Its coroutines run on Swing's thread, from when it is put in a window until that is disposed. */
@SuppressWarnings("serial")
final class SearchPanel extends JPanel {
  private static final Dispatcher SWING = Dispatcher.from(SwingUtilities::invokeLater);

  final JTextField box = new JTextField(40);
  final JList<String> hits = new JList<>();
  private final JLabel status = new JLabel(" ");
  private final MutableStateFlow<String> typed = new MutableStateFlow<>("");
  private final Index index;
  private @Nullable Scope scope;

  SearchPanel(Index index) {
    super(new BorderLayout(4, 4));
    this.index = index;
    hits.setVisibleRowCount(16);
    add(box, BorderLayout.NORTH);
    add(new JScrollPane(hits), BorderLayout.CENTER);
    add(status, BorderLayout.SOUTH);
    box.getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent edit) {
                changedUpdate(edit);
              }

              @Override
              public void removeUpdate(DocumentEvent edit) {
                changedUpdate(edit);
              }

              @Override
              public void changedUpdate(DocumentEvent edit) {
                typed.set(box.getText());
              }
            });
  }

  @Override
  public void addNotify() {
    super.addNotify();
    if (scope == null) {
      scope = Scope.create(SWING);
      scope.launch(SearchPanelTasks.follow(this));
    }
  }

  @Override
  public void removeNotify() {
    if (scope != null) {
      scope.cancel();
      scope = null;
    }
    super.removeNotify();
  }

  @Suspend
  void follow() {
    Search.states(typed, index)
        .collect(state -> {
          status.setText(state.status());
          hits.setListData(state.hits().toArray(String[]::new));
        });
  }
}
