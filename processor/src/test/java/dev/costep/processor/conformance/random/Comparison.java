package dev.costep.processor.conformance.random;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toMap;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.costep.processor.conformance.Build;
import dev.costep.processor.conformance.Recording;
import dev.costep.processor.conformance.Recording.Waits;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs random programs as plain Java and lowered, and collects those that differ. */
final class Comparison {
  record Fault(Program program, String what) {
    @Override
    public String toString() {
      return "Seed " + program.seed() + ": " + what + "\n" + program.source();
    }
  }

  private static final int FAILURE_SCHEDULES = 3;

  private final Path folder;
  private final List<Fault> faults = new ArrayList<>();
  private int compared;
  private int invalid;
  private long waits;
  private int returned;

  Comparison(Path folder) {
    this.folder = folder;
  }

  /** Compiles the programs together, and then once more without any that do not compile. */
  void check(List<Program> programs) throws IOException, ReflectiveOperationException {
    var sources =
        programs.stream().collect(toMap(p -> "programs/" + p.name() + ".java", Program::source));
    Build build;
    try {
      build = Build.of(folder, sources, List.of());
    } catch (Build.CompilerCrash crash) {
      int half = programs.size() / 2;
      if (half == 0) {
        faults.add(new Fault(programs.get(0), crash.getMessage()));
      } else {
        check(programs.subList(0, half));
        check(programs.subList(half, programs.size()));
      }
      return;
    }
    List<String> problems = build.problems();
    if (problems.isEmpty()) {
      try (var loader = build.load()) {
        for (Program program : programs) {
          compare(program, loader);
        }
      }
      MoreFiles.deleteRecursively(build.folder(), RecursiveDeleteOption.ALLOW_INSECURE);
      return;
    }
    List<Program> rest = new ArrayList<>();
    for (Program program : programs) {
      problems.stream()
          .filter(Pattern.compile("^" + program.name() + "\\D").asPredicate())
          .findFirst()
          .ifPresentOrElse(what -> didNotCompile(program, what), () -> rest.add(program));
    }
    if (rest.size() == programs.size()) {
      throw new AssertionError(String.join("\n", problems));
    }
    check(rest);
  }

  /** The smallest first. */
  List<Fault> faults() {
    return faults.stream().sorted(comparingInt(f -> f.program().source().length())).toList();
  }

  int compared() {
    return compared;
  }

  /** The programs that javac, with no part played by the processor, refuses or miscompiles. */
  int invalid() {
    return invalid;
  }

  /** The waits that the programs reached when none failed. */
  long waits() {
    return waits;
  }

  /** The programs that ended without an exception when no wait failed. */
  int returned() {
    return returned;
  }

  private void didNotCompile(Program program, String problem) {
    if (problem.startsWith(program.name() + ".java") && !problem.contains("[costep:")) {
      invalid++;
    } else {
      faults.add(new Fault(program, problem));
    }
  }

  private void compare(Program program, ClassLoader loader) throws ReflectiveOperationException {
    Class<?> type = loader.loadClass("programs." + program.name());
    Method method;
    try {
      method = runOf(type);
    } catch (VerifyError inTheOriginal) {
      invalid++;
      return;
    }
    Method factory = runOf(loader.loadClass(type.getName() + "Tasks"));
    for (int schedule = 0; schedule < FAILURE_SCHEDULES; schedule++) {
      long seed =
          schedule == 0 ? Recording.NO_FAILURES : program.seed() * FAILURE_SCHEDULES + schedule;
      // The constructor also resets the static fields.
      Object receiver = type.getConstructor().newInstance();
      Recording expected = Recording.plain(method, seed, receiver, schedule, "a", 3);
      String expectedState = receiver.toString();
      if (schedule == 0) {
        waits += expected.waitCount();
        returned += expected.returned() ? 1 : 0;
      }
      for (Waits kind : Waits.values()) {
        receiver = type.getConstructor().newInstance();
        Object[] arguments =
            Stream.of(receiver, schedule, "a", 3).skip(program.isStatic() ? 1 : 0).toArray();
        String difference =
            Recording.lowered(factory, kind, seed, arguments).differenceFrom(expected);
        if (difference.isEmpty() && !receiver.toString().equals(expectedState)) {
          difference = "its fields end as " + receiver + ", not " + expectedState;
        }
        if (!difference.isEmpty()) {
          faults.add(new Fault(program, "number = " + schedule + ", " + difference));
          return;
        }
      }
    }
    compared++;
  }

  private static Method runOf(Class<?> type) {
    return Stream.of(type.getDeclaredMethods())
        .filter(method -> method.getName().equals("run"))
        .findFirst()
        .orElseThrow();
  }
}
