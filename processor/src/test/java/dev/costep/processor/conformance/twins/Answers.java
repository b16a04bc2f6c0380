package dev.costep.processor.conformance.twins;

import static dev.costep.processor.conformance.Recording.NO_FAILURES;

import dev.costep.processor.conformance.Recording;
import dev.costep.processor.conformance.Recording.Waits;
import dev.costep.processor.conformance.Rendering;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.BaseStream;
import java.util.stream.Stream;

/** Calls pure static methods and their twins with the same arguments. */
final class Answers {
  private static final int CALLS_PER_METHOD = 12;

  private final ClassLoader loader;
  private final List<String> differences = new ArrayList<>();
  private int methods;
  private int calls;
  private int returns;

  Answers(ClassLoader loader) {
    this.loader = loader;
  }

  void compare(Twin twin) throws ReflectiveOperationException {
    Class<?> owner = loader.loadClass(twin.owner());
    Class<?>[] parameters = named(owner, twin.name()).getParameterTypes();
    Method original = owner.getDeclaredMethod(twin.original(), parameters);
    Method factory = named(loader.loadClass(tasksOf(owner)), twin.name());
    int before = calls;
    for (int seed = 0; seed < (parameters.length == 0 ? 1 : CALLS_PER_METHOD); seed++) {
      String difference = compare(original, factory, seed);
      if (!difference.isEmpty()) {
        differences.add(
            original + " of " + Rendering.of(arguments(original, seed)) + " " + difference);
        return;
      }
    }
    methods += calls > before ? 1 : 0;
  }

  List<String> differences() {
    return differences;
  }

  int methods() {
    return methods;
  }

  @Override
  public String toString() {
    return "%d pure static ones agree in %d calls, of which %d return normally"
        .formatted(methods, calls, returns);
  }

  private String compare(Method original, Method factory, int seed) {
    Object[] plainArguments = arguments(original, seed);
    Recording expected = Recording.plain(original, NO_FAILURES, null, plainArguments);
    Recording again = Recording.plain(original, NO_FAILURES, null, arguments(original, seed));
    if (!again.differenceFrom(expected).isEmpty()) {
      return ""; // It depends on an identity or on state after all.
    }
    calls++;
    returns += expected.returned() ? 1 : 0;
    Object[] twinArguments = arguments(original, seed);
    Waits waits = seed % 3 == 2 ? Waits.SOMETIMES_SUSPEND : Waits.SUSPEND;
    String difference =
        Recording.lowered(factory, waits, NO_FAILURES, twinArguments).differenceFrom(expected);
    String left = remainsOf(twinArguments);
    return difference.isEmpty() && !left.equals(remainsOf(plainArguments))
        ? "leaves its arguments as " + left
        : difference;
  }

  private static String remainsOf(Object[] arguments) {
    // A stream that has been used cannot be read again.
    return Rendering.of(
        Stream.of(arguments)
            .filter(each -> !(each instanceof Stream || each instanceof BaseStream[])));
  }

  private static Object[] arguments(Method method, int seed) {
    var samples = new Samples(31L * method.toString().hashCode() + seed);
    return Stream.of(method.getParameterTypes()).map(samples::of).toArray();
  }

  private static String tasksOf(Class<?> owner) {
    String prefix = owner.getPackageName() + ".";
    return prefix + owner.getCanonicalName().substring(prefix.length()).replace('.', '_') + "Tasks";
  }

  private static Method named(Class<?> type, String name) {
    return Stream.of(type.getDeclaredMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
