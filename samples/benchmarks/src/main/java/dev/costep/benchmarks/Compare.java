package dev.costep.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures the chosen rows on every peer, prints a table of ratios, and draws it. */
public final class Compare {
  /** Touching the heap first keeps page faults out of the timed part. */
  private static final List<String> JVM =
      List.of(
          "-XX:+UseG1GC",
          "-Xms1g",
          "-Xmx2g",
          "-XX:+AlwaysPreTouch",
          "-XX:+UseTransparentHugePages",
          "-XX:ActiveProcessorCount=2");

  private static final int START_UPS = 15;
  private static final int PROBES = 3;

  private Compare() {}

  /**
   * Takes a pattern for the rows' names or groups, the number of forks, and a folder for output.
   */
  public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
    int forks = Integer.parseInt(args[1]);
    List<Figures> all = new ArrayList<>();
    System.out.println("JDK " + Runtime.version() + "\n\n" + Figures.HEADER);
    for (Row row : Row.ALL) {
      if (!row.name().matches(args[0]) && !row.group().matches(args[0])) {
        continue;
      }
      for (int size : row.sizes()) {
        Map<Peer, Double> byPeer = new EnumMap<>(Peer.class);
        for (Peer peer : Peer.values()) {
          if (row.kind() == Row.Kind.START_UP
              ? peer == Peer.COSTEP || peer == Peer.KOTLIN
              : peer.workload(row).isPresent()) {
            byPeer.put(peer, measure(row, peer, size, forks));
          }
        }
        Figures figures = new Figures(row, size, byPeer);
        all.add(figures);
        System.out.println(figures.asTableRow());
      }
    }
    Files.writeString(Path.of(args[2], "benchmarks.svg"), Chart.of(all));
  }

  private static double measure(Row row, Peer peer, int size, int forks)
      throws IOException, InterruptedException, RunnerException {
    List<String> jvm = new ArrayList<>(JVM);
    jvm.add("-Djdk.virtualThreadScheduler.parallelism=" + (row.onPool() ? 2 : 1));
    if (row.kind() == Row.Kind.TIMED) {
      return timed(row, peer, size, forks, jvm) / size / row.opsPerUnit();
    }
    boolean startUp = row.kind() == Row.Kind.START_UP;
    jvm.addAll(List.of(Probe.class.getName(), peer.name(), row.name(), String.valueOf(size)));
    double[] runs = new double[startUp ? START_UPS : PROBES];
    for (int i = 0; i < runs.length; i++) {
      runs[i] = startUp ? inNewJvm(List.of(peer.startUpClass()), true) : inNewJvm(jvm, false);
    }
    Arrays.sort(runs);
    return runs[runs.length / 2] / (row.kind() == Row.Kind.BYTES ? size : 1);
  }

  private static double timed(Row row, Peer peer, int size, int forks, List<String> jvm)
      throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include(Timed.class.getName())
                .param("row", row.name())
                .param("peer", peer.name())
                .param("size", String.valueOf(size))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(3)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(3)
                .measurementTime(TimeValue.milliseconds(300))
                .forks(forks)
                .jvmArgs(jvm.toArray(String[]::new))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle()
        .getPrimaryResult()
        .getScore();
  }

  /** The number that the JVM prints first, or the milliseconds until it does. */
  private static double inNewJvm(List<String> arguments, boolean timeIt)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
    command.addAll(arguments);
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (BufferedReader output = process.inputReader()) {
      String line = output.readLine();
      long elapsed = System.nanoTime() - start;
      if (process.waitFor() != 0 || line == null) {
        throw new IOException(arguments + " failed");
      }
      return timeIt ? elapsed / 1e6 : Double.parseDouble(line);
    }
  }
}
