package probe;

import static dev.costep.Coroutines.await;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.Suspend;
import dev.costep.processor.conformance.Recording;
import java.io.IOException;

/**
 * The waits and effects of the programs under test. A wait that returns at once never reaches the
 * runtime, so the method that javac compiled can be called as plain Java and compared.
 */
public final class Probe {
  private Probe() {}

  @Suspend public static void pause() {
    Recording.Wait wait = Recording.nextWait();
    if (wait.yields()) yieldNow();
    if (wait.future() != null) await(wait.future());
    else if (wait.failure() != null) throw wait.failure();
  }

  @Suspend public static boolean paused() { pause(); return true; }

  @Suspend public static <T> T later(T v) { see(v); pause(); return v; }
  @Suspend public static boolean w(boolean v) { see(v); pause(); return v; }
  @Suspend public static byte w(byte v) { see(v); pause(); return v; }
  @Suspend public static short w(short v) { see(v); pause(); return v; }
  @Suspend public static char w(char v) { see(v); pause(); return v; }
  @Suspend public static int w(int v) { see(v); pause(); return v; }
  @Suspend public static long w(long v) { see(v); pause(); return v; }
  @Suspend public static float w(float v) { see(v); pause(); return v; }
  @Suspend public static double w(double v) { see(v); pause(); return v; }

  @Suspend public static long sum(int first, long... rest) {
    long sum = first;
    for (long each : rest) sum += w(each);
    return sum;
  }

  public static <T> T note(T v) { see(v); return v; }

  // The overload that a call picks shows the static type of its argument.
  public static void see(boolean v) { Recording.add("boolean", v); }
  public static void see(byte v) { Recording.add("byte", v); }
  public static void see(short v) { Recording.add("short", v); }
  public static void see(char v) { Recording.add("char", v); }
  public static void see(int v) { Recording.add("int", v); }
  public static void see(long v) { Recording.add("long", v); }
  public static void see(float v) { Recording.add("float", v); }
  public static void see(double v) { Recording.add("double", v); }
  public static void see(Object v) { Recording.add("Object", v); }

  public static int all(Object... values) { see(values); return values == null ? -1 : values.length; }

  public static <T> T second(Object first, T second) { see(first); return second; }

  /** Keeps a string from doubling in a loop. */
  public static String clip(String text) {
    return text == null || text.length() < 6 ? text : text.substring(text.length() - 5);
  }

  public static void io(boolean fails) throws IOException {
    if (fails) throw new IOException("io");
  }

  public interface Op { @Suspend long apply(int a, String b) throws Exception; }

  public static final class Cell<T> {
    public T content;

    public Cell(T content) { this.content = content; }

    @Override public String toString() { return "Cell of " + content; }
  }

  public static final class Resource implements AutoCloseable {
    private final int id;

    public Resource(int id) { this.id = id; see("open " + id); }

    @Override public void close() throws IOException { see("close " + id); io(id % 5 == 4); }
  }

  /** A superclass in another package. */
  public static class Base {
    protected int inherited = 4;

    protected int twice(int v) { see("Base.twice"); return 2 * v; }

    @Suspend protected String describe(int v) { return "base" + w(v); }
  }
}
