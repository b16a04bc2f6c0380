// Private fields of every type are read, assigned and updated, through any receiver.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.function.*;

class PrivateFields<T extends Comparable<T>> {
  private T best;
  private T[] all;
  private final int[] cells = {1, 2};
  private Byte boxed = 1;
  private Short small;
  private Character letter;
  private long wide;
  private float ratio;
  private boolean flag;
  private Number number;
  private Supplier<? extends T> source;
  private Runnable action = () -> see("initial");
  private PrivateFields<T> next;
  private static Object shared;

  private static String pick(long v) { return "long"; }
  private static String pick(Object v) { return "object"; }
  private static double widen(double d, Object boxed, Long exact) { see(boxed); return d + exact; }
  private <E extends T> E same(E e) { return e; }
  private static int count(int... values) { return values.length; }

  @Suspend void update(T value, T[] array, PrivateFields<? extends T> other) {
    best = value;
    all = array;
    all[w(0)] = same(best);
    source = () -> best;
    see(best.compareTo(later(source.get())) + all.length + all.clone().length);
    boxed = 5; small = 6; letter = 98; wide = later(7); ratio = 'a'; number = 8; shared = 'c';
    all(boxed++, --small, letter, wide <<= w(33), ratio /= 2, flag |= w(true), number, shared);
    all(boxed = w(true) ? 1 : (byte) 2, wide = small = switch (w(1)) { case 1 -> 3; default -> 4; });
    next = this;
    next.next.cells[w(1)]++;
    (next = new PrivateFields<>()).wide += (next = this).wide++ + w(1);
    for (wide = 0; wide < 2; wide++, next.ratio--) pause();
    action.run();
    action = this::toString;
    action = () -> wide++;
    action.run();
    IntConsumer set = v -> wide = v;
    Supplier<Object> get = () -> next.wide += 2;
    set.accept(w(4));
    all(get.get(), other.best, pick(w(1)), pick(later(1)), widen(later(1), w('x'), 2L), count(), count('a', later((byte) 1)));
    synchronized (cells) { see(cells[1] > 2 ? best : null); }
    see((flag ? this : next).ratio + (shared instanceof Character c ? c : 0));
  }

  @Suspend static void run() { new PrivateFields<String>().update("v", new String[1], new PrivateFields<>()); }
}
