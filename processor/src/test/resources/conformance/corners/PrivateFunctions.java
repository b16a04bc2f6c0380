// Suspending lambdas and calls have private interfaces, parameters, results and exceptions.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class PrivateFunctions {
  private record Secret(int n) {}
  private static final class Failed extends Exception { private static final long serialVersionUID = 1; }
  abstract static class Shape { @Suspend abstract Secret grow(Secret by); }
  static class Round extends Shape { @Suspend @Override Secret grow(Secret by) { return new Secret(w(by.n) + 1); } }

  @Suspend static <T> T twice(SuspendFunction<T, T, RuntimeException> f, T seed) { return f.apply(f.apply(seed)); }
  @Suspend private static Secret next(Secret s) { return new Secret(w(s.n) + 1); }
  @Suspend static int count(Secret... all) { return w(all.length); }
  @Suspend static String over(Secret s) { return later("secret"); }
  @Suspend static String over(Object o) { return later("object"); }

  @Suspend static void run() {
    see(twice(s -> new Secret(w(s.n) * 2), new Secret(1)));
    see(twice(PrivateFunctions::next, new Secret(1)).n);
    Shape shape = new Round();
    all(shape.grow(new Secret(1)), count(), count(new Secret(1), later(null)), over(new Secret(1)), over("s"));
    SuspendRunnable<Failed> failing = () -> { pause(); throw new Failed(); };
    try { failing.run(); } catch (Failed e) { see(e); }
  }
}
