// Plain javac compiles this, but not once the variables around the wait have other slots.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class StaleSlots {
  @Suspend static int after(int n) {
    {
      int a = switch (n) { default -> { try { yield 1; } finally { see(n); } } };
      see(a);
    }
    int kept = 2, alsoKept = 3;
    {
      int near = 0;
      switch (n) { case 5: int c = n; near = c; break; default: near--; }
      see(near);
    }
    pause();
    return kept + alsoKept;
  }

  @Suspend static void run() {
    all(after(1), after(5));
  }
}
