package dev.costep.linearizability;

import static org.jetbrains.lincheck.datastructures.ManagedStrategyGuaranteeKt.forClasses;

import dev.costep.internal.SpinLock;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jetbrains.kotlinx.lincheck.Actor;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionScenario;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;

/**
 * Builds Lincheck scenarios from text, such as {@code "send 1 0 | giveUp 1 | receive 2 0"}: what
 * comes first, then each thread, with commas between operations. Every wait that is left is given
 * up at the end, so that each outcome is checked against the model.
 */
public final class Scenarios {
  /** Above the number of any wait. */
  static final int WAITS = 16;

  private static final List<String> WAITING = List.of("send", "receive", "select", "acquire");

  private final Class<?> subject;
  private final ModelCheckingOptions options;
  private final String afterwards;

  /** {@code afterwards} is the operations that read the final state. */
  public Scenarios(Class<?> subject, Class<?> model, String afterwards, int invocations) {
    this.subject = subject;
    this.afterwards = afterwards;
    options =
        new ModelCheckingOptions()
            .sequentialSpecification(model)
            .iterations(0)
            .invocationsPerIteration(invocations)
            // A counted pause touches no state, but would pass for a loop that never ends.
            .addGuarantee(forClasses(SpinLock.class.getName()).methods("stayAway").ignore())
            .minimizeFailedScenario(false);
  }

  public Scenarios add(String scenario) {
    List<Object> open = new ArrayList<>();
    List<List<Actor>> parts = new ArrayList<>();
    for (String part : scenario.split("\\|", -1)) {
      parts.add(actors(part, open));
    }
    List<Actor> last = new ArrayList<>();
    open.forEach(wait -> last.add(new Actor(method("giveUp"), List.of(wait))));
    last.addAll(actors(afterwards, open));
    options.addCustomScenario(
        new ExecutionScenario(parts.get(0), parts.subList(1, parts.size()), last, null));
    return this;
  }

  /** Adds scenarios drawn from {@code operations}, in which {@code #} stands for a new number. */
  Scenarios addRandom(int count, int threads, List<String> operations) {
    Random random = new Random(5);
    for (int i = 0; i < count; i++) {
      List<String> parts = new ArrayList<>();
      List<Integer> shared = new ArrayList<>();
      int number = 0;
      for (int part = 0; part <= threads; part++) {
        List<String> steps = new ArrayList<>();
        List<Integer> own = part == 0 ? shared : new ArrayList<>();
        for (int step = 0; step < 2; step++) {
          List<Integer> open = own.isEmpty() ? shared : own;
          if (part > 0 && !open.isEmpty() && random.nextInt(3) == 0) {
            steps.add("giveUp " + open.remove(/* index */ 0));
            continue;
          }
          String operation = operations.get(random.nextInt(operations.size()));
          steps.add(operation.replace("#", String.valueOf(++number)));
          if (WAITING.stream().anyMatch(operation::startsWith)) {
            own.add(number);
          }
        }
        parts.add(String.join(",", steps));
      }
      add(String.join("|", parts));
    }
    return this;
  }

  public void check() {
    options.check(subject);
  }

  private List<Actor> actors(String operations, List<Object> open) {
    List<Actor> actors = new ArrayList<>();
    for (String operation : operations.isBlank() ? new String[0] : operations.split(",", -1)) {
      List<String> words = List.of(operation.strip().split(" ", -1));
      List<Object> arguments =
          words.stream()
              .skip(1)
              .<Object>map(word -> word.matches("\\d+") ? Integer.valueOf(word) : word)
              .toList();
      if (WAITING.contains(words.get(0))) {
        open.add(arguments.get(0));
      } else if (words.get(0).equals("giveUp")) {
        open.remove(arguments.get(0));
      }
      actors.add(new Actor(method(words.get(0)), arguments));
    }
    return actors;
  }

  private Method method(String name) {
    return Arrays.stream(subject.getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
