// Constant expressions stay constant: they narrow, intern, label cases and decide reachability.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class Constants {
  private static final int SMALL = 7;
  private static final String NAME = "na" + "me";
  private static final char LETTER = 'x';
  private static final long BIG = Long.MIN_VALUE;
  private static final double ODD = 0.0 / 0.0, LOW = -1 / 0.0;
  private static final byte NEGATIVE = -3;
  private static final boolean ALWAYS = true;
  private final int instance = 9;

  @interface Sized { int value(); String name() default ""; }

  @Suspend static byte narrow() { final int local = 5; pause(); return local; }
  @Suspend static Character boxed() { pause(); return 65; }
  @Suspend static Byte chosen(int n) { return switch (w(n)) { case 0 -> 1; default -> SMALL; }; }
  @Suspend static double widened() { return w(1); }
  @Suspend static Object asObject() { return w('c'); }
  @Suspend static int endless() { int n = 0; while (ALWAYS) { if (w(n++) > 1) return n; } }
  @Suspend static int once() { final boolean yes = 1 < 2; do { if (w(true)) return 1; } while (yes); }

  @Suspend void own() { switch (w(9)) { case instance -> see(this.instance); default -> see("no"); } }

  @Suspend static void run() {
    final int two = 2;
    final String prefix = "na";
    final var inferred = 'a' + 1;
    pause();
    byte b = two + SMALL;
    Short s = two;
    char c = inferred;
    all(b, s, c, narrow(), boxed(), chosen(1), widened(), asObject(), endless(), once());
    all(prefix + "me" == NAME, later(NAME) == "name", prefix + later("me") == NAME, BIG, ODD, LOW, -NEGATIVE, 1 -NEGATIVE);
    see(w(true) ? LETTER : two);
    see(w(false) ? two : w('y'));
    see(w(true) ? w((byte) 1) : 200);
    see(w(true) ? w((byte) 1) : SMALL);
    switch (w(9)) { case two: see("two"); break; case SMALL + two: see("nine"); break; default: }
    switch (later("name")) { case prefix -> see("prefix"); case NAME -> see("name"); default -> {} }
    @Sized(value = two + SMALL, name = NAME) int annotated = w(1);
    class Reader { final int COPY = two; @Sized(two) int get() { return COPY + two; } }
    record Uses(int n) { int more() { return n + SMALL; } }
    see(new Reader().get() + annotated + new Uses(1).more());
    if (false) { see(w(0)); }
    int assigned;
    if (ALWAYS || w(false)) assigned = 1;
    see(assigned);
    int other;
    if (false && w(other) > 0) see(other);
    new Constants().own();
  }
}
