// Code in a body acts on behalf of its own class: for assertions, locks and initialisation.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class CallerSensitive {
  static class Lazy {
    static { see("Lazy initialised"); }
    @Suspend static int first(int n) { see("first"); return w(n); }
  }

  interface Constants {
    int VALUE = note(1);
    @Suspend static int get() { return w(2); }
  }

  static class Quiet {
    static { see("Quiet initialised"); }
    private static int secret = 1;
    static class Inside { @Suspend static int get(boolean touch) { pause(); return touch ? secret : 0; } }
  }

  @Suspend synchronized void locked() { see(Thread.holdsLock(this)); }
  @Suspend static synchronized void lockedStatic() { see(Thread.holdsLock(CallerSensitive.class)); }

  @Suspend static void run() {
    see("start");
    see(Lazy.first(w(1)));
    see(Constants.get());
    see(Quiet.Inside.get(false));
    see(Quiet.Inside.get(true));
    new CallerSensitive().locked();
    lockedStatic();
  }
}
