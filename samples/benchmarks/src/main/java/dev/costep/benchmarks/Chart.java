package dev.costep.benchmarks;

import java.util.List;
import java.util.Locale;

/** Draws each row's ratio to Kotlin as a bar on a logarithmic scale, with its target marked. */
final class Chart {
  private static final int WIDTH = 760;
  private static final int TOP = 50;
  private static final int ROW_HEIGHT = 18;
  private static final int PARITY_X = 330;
  private static final int PIXELS_PER_DOUBLING = 60;

  private Chart() {}

  static String of(List<Figures> rows) {
    int bottom = TOP + rows.size() * ROW_HEIGHT;
    StringBuilder svg = new StringBuilder();
    add(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>",
        WIDTH,
        bottom + 10);
    add(svg, "<rect width='100%%' height='100%%' fill='white'/>");
    add(
        svg,
        "<text x='10' y='18' font-size='14'>Times better than kotlinx.coroutines on JDK %d (a black mark is the target)</text>",
        Runtime.version().feature());
    for (int ratio = 1; ratio <= 64; ratio *= 2) {
      add(
          svg,
          "<path d='M%.0f %d V%d' stroke='#ccc'/><text x='%1$.0f' y='%d' text-anchor='middle'>%dx</text>",
          x(ratio),
          TOP - 4,
          bottom,
          TOP - 8,
          ratio);
    }
    int y = TOP;
    for (Figures figures : rows) {
      double end = x(figures.ratio());
      double target = x(figures.row().target());
      add(svg, "<text x='10' y='%d'>%s (%,d)</text>", y + 12, figures.row().name(), figures.size());
      add(
          svg,
          "<rect x='%.1f' y='%d' width='%.1f' height='12' fill='%s'/>",
          Math.min(end, PARITY_X),
          y + 2,
          Math.abs(end - PARITY_X),
          end < target ? "#d9822b" : "#2b7bba");
      add(svg, "<path d='M%.1f %d v16' stroke='black' stroke-width='2'/>", target, y);
      add(
          svg,
          "<text x='%.1f' y='%d'>%.1fx</text>",
          Math.max(end, target) + 5,
          y + 12,
          figures.ratio());
      y += ROW_HEIGHT;
    }
    return svg.append("</svg>\n").toString();
  }

  private static double x(double ratio) {
    return PARITY_X + PIXELS_PER_DOUBLING * Math.log(ratio) / Math.log(2);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void add(StringBuilder svg, String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
