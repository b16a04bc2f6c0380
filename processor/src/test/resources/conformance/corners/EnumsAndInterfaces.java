// Suspending methods stand in enums, records and interfaces, and use what is private to them.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.function.*;

class EnumsAndInterfaces {
  enum Planet {
    NEAR(1), FAR(2) { @Override int scale() { return 10; } };
    private static int visits;
    private final int distance;
    Planet(int distance) { this.distance = distance; }
    int scale() { return 1; }
    @Suspend String visit() {
      visits += w(distance) * scale();
      return switch (this) { case NEAR -> name() + later(FAR); case FAR -> values()[w(0)] + "" + ordinal() + valueOf("NEAR") + super.toString(); } + visits;
    }
  }

  record Span(int from, int... rest) {
    @Suspend int length() { return w(rest.length) + from + this.from + from(); }
  }

  interface Left {
    int LIMIT = note(3);
    private int hidden() { return 1; }
    private static int shared() { return 2; }
    @Suspend private int waitPrivately() { return w(hidden()); }
    @Suspend static int util() { return w(shared()) + LIMIT; }
    default String plain() { return "left"; }
    @Suspend default String side() { return "left" + waitPrivately() + util() + toString(); }
  }

  interface Right {
    default String plain() { return "right"; }
    @Suspend default String side() { return later("right"); }
  }

  static class Both implements Left, Right {
    @Override public String plain() { return "both"; }
    @Override public String toString() { return "Both"; }
    @Suspend @Override public String side() {
      Supplier<String> reference = Right.super::plain;
      SuspendSupplier<String, RuntimeException> waiting = Left.super::side;
      return Left.super.side() + Right.super.side() + Left.super.plain() + reference.get() + waiting.get() + LIMIT;
    }
  }

  @interface Marker { class Inside { @Suspend static int get() { return w(1); } } }

  @Suspend static void run() {
    for (Planet planet : Planet.values()) see(planet.visit());
    Right right = new Both();
    all(new Span(1, 2, w(3)).length(), right.side(), Marker.Inside.get());
    Planet none = null;
    try { switch (later(none)) { default -> see("unreached"); } } catch (NullPointerException e) { see("null selector"); }
  }
}
