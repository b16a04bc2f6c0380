// Checked exceptions pass through copied handlers, lambdas and private calls as javac allows them.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.io.*;
import java.util.concurrent.Callable;
import java.util.function.*;

@SuppressWarnings("swallowed-cancellation")
class Exceptions {
  interface Coded { int code(); }
  static class First extends Exception implements Coded { private static final long serialVersionUID = 1; @Override public int code() { return 1; } }
  static class Second extends RuntimeException implements Coded { private static final long serialVersionUID = 1; @Override public int code() { return 2; } }
  private static class Own extends IOException { private static final long serialVersionUID = 1; }

  private static void fail(int kind) throws First, Own { if (kind == 0) throw new First(); if (kind == 1) throw new Second(); if (kind == 2) throw new Own(); }
  @SuppressWarnings("unchecked") @Suspend static <X extends Throwable> void sneak(Throwable t) throws X { pause(); throw (X) t; }
  @Suspend static <X extends Throwable> void raise(X x) throws X { try { pause(); throw x; } finally { see("raised"); } }
  @Suspend static int never() { throw new UnsupportedOperationException(later("never")); }

  @Suspend static void run() throws Exception {
    for (int kind = 0; kind < 3; kind++) {
      try { fail(w(kind)); } catch (First | Second e) { pause(); see(e.code()); Supplier<Coded> s = () -> e; see(s.get().code()); } catch (IOException e) { see(later(e)); }
      try { fail(kind); } catch (Own | First e) { see(e); } catch (Second e) { see("copied"); }
      try { fail(kind); } catch (Own e) { see("own"); } catch (First | Second e) { see("rest"); }
      int copy = kind;
      Callable<String> inLambda = () -> { try { fail(copy); } catch (Own e) { return "own"; } catch (Second e) { return "second"; } return ""; };
      try { see(inLambda.call()); } catch (First e) { see(w(e.code())); }
    }
    try { Exceptions.<RuntimeException>sneak(new Throwable("plain")); } catch (Throwable t) { see(t); }
    try { raise(new Own()); } catch (Own e) { e = later(null); see(e); }
    try { throw later((RuntimeException) null); } catch (NullPointerException e) { see("null thrown"); }
    try { see(1 + never()); } catch (UnsupportedOperationException e) { see(e); }
    var same = new IllegalStateException("same");
    try (AutoCloseable twice = () -> { throw same; }) { see(later(twice) != null); throw same; } catch (IllegalArgumentException e) { see("self-suppression"); }
    try { synchronized (later((Object) null)) { see("unreached"); } } catch (NullPointerException e) { see("null lock"); }
    try { for (int each : later((int[]) null)) see(each); } catch (NullPointerException e) { see("null array"); }
    try { assert w(false) : w('c'); } catch (AssertionError e) { see(e); }
    try { assert w(false) : later(same); } catch (AssertionError e) { see(e.getCause() == same); }
  }
}
