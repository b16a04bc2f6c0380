// Methods take the names of Object's methods, of a frame's, and of each other's generated helpers.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class MethodNames {
  static int step() { return 1; }
  static String resume(int a, int b) { return "resume"; }
  static String location() { return "here"; }
  static String toString(int a) { return "static toString"; }
  private static String invoke(Object a, Object b) { return "invoke"; }
  @Override public String toString() { return "MethodNames"; }
  @Override public int hashCode() { return 42; }
  @Override public boolean equals(Object other) { return other == null; }

  @Suspend int load() { return w(1); }
  @Suspend int Load() { return w(2); }
  @Suspend int load(int a) { return w(3); }
  @Suspend int load$1() { return w(4); }
  @Suspend int load2() { return w(5); }
  @Suspend static int methodNames() { return w(6); }
  @Suspend static int object() { return w(7); }
  @Suspend static int string(String s) { return w(s.length()); }
  @Suspend static int frame() { return w(8); }
  @Suspend static int wait(String what) { return w(9); }
  @Suspend static int $() { return w(10); }
  @Suspend static int __() { return w(11); }
  @Suspend static int record(int var, int yield, int sealed, int when) { return w(var) + yield + sealed + when; }

  @Suspend void own() {
    pause();
    all(toString(), hashCode(), equals(later(null)), getClass().getSimpleName(), toString(w(1)));
    SuspendRunnable<RuntimeException> inLambda = () -> {
      pause();
      all(toString(), hashCode(), getClass().getSimpleName(), this, step(), invoke(1, 2), location());
    };
    inLambda.run();
  }

  @Suspend static void run() {
    var names = new MethodNames();
    all(names.load(), names.Load(), names.load(0), names.load$1(), names.load2(), methodNames());
    all(object(), string("s"), frame(), wait("w"), $(), __(), record(1, 2, 3, 4));
    all(step(), resume(w(1), 2), location());
    names.own();
  }
}
