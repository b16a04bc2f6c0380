// A switch expression is an operand or a condition, and holds handlers, loops and assignments.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.io.*;

class SwitchOperands {
  @Suspend static int handled(int key) {
    return note(10) + switch (w(key)) {
      case 0 -> { try { io(w(true)); yield 0; } catch (IOException e) { yield w(1); } finally { pause(); } }
      case 1 -> { for (int i = 0; ; i++) { switch (i) { case 1: yield w(i); default: continue; } } }
      default -> switch (key) { case 2 -> { yield switch (w(0)) { default -> w(7); }; } default -> -1; };
    };
  }

  @Suspend static void run() {
    for (int key = 0; key < 4; key++) {
      see(handled(key));
      int assigned;
      if (switch (w(key)) { case 0 -> (assigned = w(5)) > 0; default -> false; }) see(assigned);
      var promoted = switch (key) { case 0 -> w('a'); case 1 -> later(2L); default -> 3f; };
      Object boxed = switch (key) { case 0 -> w('a'); case 1 -> w(2L); default -> 3f; };
      int[] made = switch (key) { default -> { yield new int[] {w(1), 2}; } };
      all(promoted, boxed, made);
    }
  }
}
