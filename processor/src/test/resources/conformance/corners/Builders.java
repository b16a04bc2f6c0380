// Blocks of the runtime's builders hold the same language as a method's body does.
package corners;

import static dev.costep.Coroutines.*;
import static probe.Probe.*;

import dev.costep.*;
import java.io.*;
import java.util.*;

class Builders {
  private int total;

  @Suspend static <T> void ignore(ValueBlock<T, RuntimeException> block) { see(block.call()); }
  @Suspend static <X extends Exception> void both(Block<X> block) throws X { block.run(); }
  @Suspend static <T, X extends Exception> T both(ValueBlock<T, X> block) throws X { return block.call(); }

  @Suspend void own() throws IOException {
    both(() -> { total += w(1); });
    see(both(() -> total += w(2)));
    see(both(() -> { if (w(true)) return 1; return "s"; }));
    var list = both(() -> List.of(1, 2.0));
    ignore(() -> list.get(w(0)).intValue());
    ignore(() -> total++);
    both(() -> { try { io(false); return; } finally { pause(); } });
    try { both(() -> { io(w(true)); }); } catch (IOException e) { see(e); }
    ignore(() -> switch (total) { default -> { for (;;) { if (w(true)) yield 'c'; } } });
  }

  @Suspend static void run() throws IOException { new Builders().own(); }
}
