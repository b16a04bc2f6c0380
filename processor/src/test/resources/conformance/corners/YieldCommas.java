// javac takes "yield (" for a call if a comma stands directly inside those parentheses.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class YieldCommas {
  private record Secret(int n) {}

  private static Secret[] kept;

  @Suspend static void run() {
    int key = w(1);
    Secret[] made = switch (key) { default -> { yield new Secret[] {new Secret(1), new Secret(2)}; } };
    Secret one = switch (key) { default -> { yield new Secret[] {made[1], made[0]}[key]; } };
    kept = switch (key) { default -> { yield switch (key) { case 0, 1 -> made; default -> null; }; } };
    int guarded = switch (key) { default -> { try { yield 1; } finally { see(key); } } };
    int nested = switch (key) { default -> { yield switch (key) { case 0, 1: int n = 2; yield n; default: yield 3; }; } };
    pause();
    all(one.n(), kept.length, guarded, nested);
  }
}
