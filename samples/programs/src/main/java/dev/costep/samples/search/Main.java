package dev.costep.samples.search;

import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** Closing the window ends its coroutines, and so the program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    SwingUtilities.invokeLater(() -> {
      JFrame window = new JFrame("Find a JDK class");
      window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
      window.setContentPane(new SearchPanel(new JdkClasses()));
      window.pack();
      window.setVisible(true);
    });
  }
}
