// Type variables whose bounds generated code cannot name.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;

class PrivateBounds {
  private interface Marked { int mark(); }
  private static class Item implements Marked, Runnable {
    @Override public int mark() { return 1; }
    @Override public void run() {}
  }
  static class Runner<R extends Runnable> { R job; }
  static class Box<I extends Item> {
    I item;
    @Suspend int mark() { return w(item.mark()); }
    @Suspend Runner<I> runner(Runner<I> given) { given.job = later(item); return given; }
  }
  static class Both extends Base implements Marked { @Override public int mark() { return 2; } }

  @Suspend <T extends Base & Marked> int second(T both) { return w(both.mark()); }
  static <T extends Base & Marked> int plain(T both) { return both.mark(); }
  static class Plain extends PrivateBounds {
    @Override <T extends Base & Marked> int second(T both) { return -both.mark(); }
  }
  @Suspend static <T extends Base & Marked> int pass(T both) { return plain(later(both)) + new Plain().mark(both); }
  <T extends Base & Marked> int mark(T both) { return both.mark(); }

  @Suspend static void run() {
    Box<Item> box = new Box<>();
    box.item = new Item();
    all(box.mark(), box.runner(new Runner<>()).job.mark(), plain(new Both()), pass(new Both()));
    for (PrivateBounds each : List.of(new PrivateBounds(), new Plain())) {
      see(each.second(new Both()));
    }
  }
}
