// Variables and types take the names of the packages and classes that generated code refers to.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.io.*;
import java.util.*;

class ShadowedPackages {
  static int java = 1;
  String dev = "dev";
  static int corners = 2;

  static class Object { @Override public String toString() { return "mine"; } }
  static class Throwable {}
  static class Override_ {}
  static class Carrier { int load = 3; }
  record Frame(int step) {}
  enum Invoker { ONE }
  interface MethodHandle {}

  private int secret = 5;

  @Suspend String carrier(Carrier carrier, Frame frame, Object outcome, int self) {
    int step = w(frame.step()), ShadowedPackages = w(2), Probe = w(3), Probe_Steps = w(4);
    Throwable t = later(new Throwable());
    SuspendSupplier<Invoker, RuntimeException> invoke = () -> later(Invoker.ONE);
    secret += w(java + corners);
    return dev + outcome + step + self + carrier.load + ShadowedPackages + Probe + Probe_Steps
        + invoke.get() + (t != null) + secret;
  }

  @Suspend static void run() {
    see(new ShadowedPackages().carrier(new Carrier(), new Frame(1), new Object(), 7));
    String java = later("j"), dev = later("d"), probe = later("p"), corners = later("c");
    for (String lang : List.of(java, dev)) see(later(lang) + probe + corners + Math.abs(w(-1)));
    try (var Objects = new Resource(w(1))) { pause(); see(Objects != null); } catch (IOException e) { see(e); }
  }
}
