package dev.costep.builds;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** A user's project in a folder, built and run with the tools of the JDK that runs the tests. */
record Project(Path root) {
  private static final String IMPORTS =
      "import static dev.costep.Coroutines.*; import dev.costep.*; import java.util.*;\n";
  private static final List<String> QUICK_START =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  /** What a command did. */
  record Run(int exit, String output) {
    /** The output of a command that must have worked. */
    String passed() {
      assertWithMessage("%s", output).that(exit).isEqualTo(0);
      return output.strip();
    }

    /** The output of a command that must have been refused. */
    String failed() {
      assertWithMessage("%s", output).that(exit).isEqualTo(1);
      return output;
    }
  }

  /** The path of one of the JDK's programs. */
  static String jdk(String tool) {
    return Path.of(System.getProperty("java.home"), "bin", tool).toString();
  }

  void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text);
  }

  /** Writes a class that uses Costep under {@code folder}, adding its package and the imports. */
  void source(String folder, String className, String code) throws IOException {
    String pkg = className.substring(0, className.lastIndexOf('.'));
    write(
        folder + "/" + className.replace('.', '/') + ".java",
        "package " + pkg + "; " + IMPORTS + code);
  }

  /** Compiles every source file under {@code folder} into {@code out}. */
  Run javac(String folder, String out, String... options) throws Exception {
    List<String> command = new ArrayList<>(List.of(jdk("javac"), "-d", out));
    QUICK_START.forEach(flag -> command.add("-J" + flag));
    command.addAll(List.of(options));
    command.addAll(files(folder, ".java"));
    return run(command);
  }

  /** The same with Costep, and with {@code libraries} ahead of it on the class path. */
  Run compile(String folder, String out, String... libraries) throws Exception {
    return javac(folder, out, "-processorpath", Jars.PROCESSOR, "-cp", withRuntime(libraries));
  }

  Run java(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(jdk("java")));
    command.addAll(QUICK_START);
    command.addAll(List.of(arguments));
    return run(command);
  }

  /** What {@code app.Main} prints. */
  String runMain(String... classPath) throws Exception {
    return java("-cp", withRuntime(classPath), "app.Main").passed();
  }

  /** Packs the folder {@code classes}, and gives the jar's name. */
  String jar(String classes) {
    String jar = root.resolve(classes + ".jar").toString();
    String[] arguments = {"-cf", jar, "-C", root.resolve(classes).toString(), "."};
    int exit = ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments);
    assertWithMessage("jar").that(exit).isEqualTo(0);
    return jar;
  }

  /** The files under {@code folder} whose names end so, relative to the root. */
  List<String> files(String folder, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(root.resolve(folder))) {
      return all.map(file -> root.relativize(file).toString())
          .filter(file -> file.endsWith(ending))
          .sorted()
          .toList();
    }
  }

  Run run(List<String> command) throws Exception {
    Path log = Files.createTempFile(root, "output", ".log");
    ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertWithMessage("%s ends", command).that(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
      return new Run(process.exitValue(), new String(Files.readAllBytes(log), UTF_8));
    } finally {
      process.destroyForcibly();
      Files.delete(log);
    }
  }

  private static String withRuntime(String... entries) {
    return Jars.path(
        Stream.concat(Stream.of(entries), Stream.of(Jars.RUNTIME)).toArray(String[]::new));
  }
}
