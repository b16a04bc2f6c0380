// A string concatenation calls toString when the same javac would have, around a wait.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class Concatenation {
  record Loud(String name) { @Override public String toString() { see(name); return name; } }

  @Suspend static void run() {
    var builder = new StringBuilder("a");
    see("" + builder + later(builder.append("b")).length());
    see(new Loud("x") + "-" + w(1) + new Loud("y") + w(2));
    see("(" + (new Loud("p") + "" + w(1)) + note("q") + w(2));
    String text = "t";
    text += new Loud("z") + later("!");
    Object object = new Loud("o");
    object += later("?");
    all(text, object);
  }
}
