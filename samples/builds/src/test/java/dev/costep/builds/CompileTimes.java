package dev.costep.builds;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Times cold compilers from start to exit, with the JVM's default settings. Arguments: a scratch
 * folder, and the number of classes in the largest project in which all suspend.
 */
public final class CompileTimes {
  /** One run can be a tenth off, which is much beside a limit of a half. */
  private static final int RUNS = 15;

  private final Project project;

  private CompileTimes(Project project) {
    this.project = project;
  }

  public static void main(String[] args) throws Exception {
    Path scratch = Files.createTempDirectory(Files.createDirectories(Path.of(args[0])), "run");
    new CompileTimes(new Project(scratch)).report(Integer.parseInt(args[1]));
  }

  private void report(int classes) throws Exception {
    int few = Math.max(classes / 10, 1);
    int methods = few * Workload.METHODS_PER_CLASS;
    System.out.printf(
        "JDK %s, %d cores%n", Runtime.version(), Runtime.getRuntime().availableProcessors());

    // With a processor path that is empty, no part of Costep runs in the compiler.
    Files.createDirectory(project.root().resolve("none"));
    reportMixed(classes / 2, RUNS);
    reportMixed(classes * 2, RUNS / 2);

    String small = write("small", few, ".java", index -> Workload.java(index, true));
    double costep = seconds(javac(small, Jars.PROCESSOR));
    String large = write("large", few * 10, ".java", index -> Workload.java(index, true));
    double tenfold = seconds(javac(large, Jars.PROCESSOR));
    System.out.printf(
        "%,d suspending methods %.1f s, %,d in %.1f s (one run each): %.1fx the time (target: at most 10x)%n",
        methods, costep, methods * 10, tenfold, tenfold / costep);

    double kotlin = seconds(kotlinc(write("kotlin", few, ".kt", Workload::kotlin)));
    System.out.printf(
        "%,d suspending methods: kotlinc %.1f s, Costep %.1f s (one run each): %.1fx as fast (target: 2x)%n",
        methods, kotlin, costep, kotlin / costep);
  }

  private void reportMixed(int classes, int runs) throws Exception {
    String mixed =
        write("mixed" + classes, classes, ".java", index -> Workload.java(index, index % 20 == 10));
    double plain = 0;
    double costep = 0;
    double[] extra = new double[runs];
    // They take turns, so that a busy spell hits both alike.
    for (int run = 0; run < runs; run++) {
      double without = seconds(javac(mixed, "none"));
      double with = seconds(javac(mixed, Jars.PROCESSOR));
      plain += without / runs;
      costep += with / runs;
      extra[run] = (with / without - 1) * 100;
    }
    Arrays.sort(extra);
    System.out.printf(
        "%,d classes, 5%% suspend: plain javac %.2f s, with Costep %.2f s (means of %d): %+.1f%% (target: at most +50%%); pairs from %+.0f%% to %+.0f%%, median %+.1f%%%n",
        classes,
        plain,
        costep,
        runs,
        (costep / plain - 1) * 100,
        extra[0],
        extra[runs - 1],
        extra[runs / 2]);
  }

  /** Writes a project, and gives the argument that names its files. */
  private String write(String name, int classes, String ending, IntFunction<String> source)
      throws Exception {
    for (int index = 0; index < classes; index++) {
      project.write(name + "/app/C" + index + ending, source.apply(index));
    }
    project.write(name + ".txt", String.join("\n", project.files(name, ending)));
    return "@" + name + ".txt";
  }

  private static List<String> javac(String files, String processorPath) {
    return List.of(
        Project.jdk("javac"), "-processorpath", processorPath, "-cp", Jars.RUNTIME, files);
  }

  private static List<String> kotlinc(String files) {
    return List.of(
        Project.jdk("java"),
        "-cp",
        System.getProperty("java.class.path"),
        "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
        "-no-stdlib",
        "-no-reflect",
        "-cp",
        Jars.path(Jars.of("kotlin-stdlib"), Jars.of("kotlinx-coroutines-core-jvm")),
        files);
  }

  private double seconds(List<String> compiler) throws Exception {
    List<String> command = new ArrayList<>(compiler);
    command.addAll(List.of("-d", Files.createTempDirectory(project.root(), "out").toString()));
    long start = System.nanoTime();
    project.run(command).passed();
    return (System.nanoTime() - start) / 1e9;
  }
}
