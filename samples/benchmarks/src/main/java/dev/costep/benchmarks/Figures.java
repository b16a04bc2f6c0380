package dev.costep.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** What every peer scored on one row at one size. Lower is better. */
record Figures(Row row, int size, Map<Peer, Double> byPeer) {
  static final String HEADER =
      "| Workload | Size | Unit | Costep | Kotlin | Ratio | Target | Others (their figure / Costep's) |\n|---|--:|---|--:|--:|--:|---|---|";

  double ratio() {
    return of(Peer.KOTLIN) / of(Peer.COSTEP);
  }

  String asTableRow() {
    StringJoiner others = new StringJoiner("; ");
    byPeer.forEach((peer, figure) -> {
      if (peer == Peer.STEPS) {
        others.add(
            String.format(
                Locale.ROOT,
                "with `@Step` %s (%.1fx Kotlin%s)",
                text(figure),
                of(Peer.KOTLIN) / figure,
                mark(of(Peer.KOTLIN) / figure, row.target())));
      } else if (peer != Peer.COSTEP && peer != Peer.KOTLIN) {
        others.add(
            String.format(
                Locale.ROOT,
                "%s %s (%.1fx%s)",
                peer.title,
                text(figure),
                figure / of(Peer.COSTEP),
                mark(figure / of(Peer.COSTEP), row.targetAgainst(peer))));
      }
    });
    return String.format(
        Locale.ROOT,
        "| %s | %,d | %s | %s | %s | %.2fx | %sx%s | %s |",
        row.name(),
        size,
        row.kind().unit,
        text(of(Peer.COSTEP)),
        text(of(Peer.KOTLIN)),
        ratio(),
        String.valueOf(row.target()).replace(".0", ""),
        mark(ratio(), row.target()),
        others);
  }

  private static String mark(double ratio, double target) {
    return ratio < target ? " **missed**" : "";
  }

  private double of(Peer peer) {
    return requireNonNull(byPeer.get(peer));
  }

  private static String text(double figure) {
    return String.format(
        Locale.ROOT, figure < 10 ? "%.2f" : figure < 100 ? "%.1f" : "%,.0f", figure);
  }
}
