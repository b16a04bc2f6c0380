// Unicode escapes, comments and text blocks stand in every place that copying could trip over.
package corners;

import static probe.Probe.*;

import dev.costep.*;

class Escapes {
  static int \u0066ield = 3;
  private static String \u03c0 = "pi";

  @Suspend static int \u006dethod(int \u0061) { return w(a) \u002b field\u003b }

  @Suspend static void run() {
    int \u0078 = w(1), 𝒳 = w(2); // trailing */ comment, $L
    x /* between */ += /* ) */ method( // open (
        𝒳 // before the close
        ) /* ; */ ;
    see(Escapes // a line comment
        . /* dot */ π + later("\u005c\u005c") + '\u005c'' + "\\u0041" + "\0\7\177\s" + x);
    // An escaped line break ends this comment: \u000a see(w(9));
    /** Not Javadoc, \\u0041 @deprecated */
    String text = later("""
        $T $$ $> $< $[ $] $W $Z %n
          "quoted" \"""
        \ttrailing\s
        // not a comment /* nor this
        """) + """
            deeper
          """.indent(w(1));
    if (w(true)) {
      Runnable r = () -> see("""
          in a lambda \
          joined
            kept""");
      r.run();
    }
    see(text);
    all(0b1010, 0_17, 0xFFFF_FFFF, 1e-3f, 0x1p4, -2147483648, - -w(1), + +x, -9223372036854775808L, x - -w(1), x+ ++x);
    see("a very long line, with many spaces in it, that a pretty printer might like to wrap at some column or other " + w('\n'));
    for (/* init */ int i = 0 /* ; */; // test
        i < w(2); /* update */ i++ // last
        ) /* body */ see(i); // end
    switch (w(1)) { // open
      case /* label */ 1 /* : */ : // first
        pause(); // falls
        break;
      // between
      default: // last
    }
  }
}
