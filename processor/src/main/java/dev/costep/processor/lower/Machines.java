package dev.costep.processor.lower;

import com.sun.source.tree.Tree;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Step;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs the passes that make a machine of a body, and adds it to the generated class. */
final class Machines {
  /** The most waits in one method or lambda. */
  static final int MOST_WAITS = 5_000;

  /** The most methods and lambdas of one class, whose generated class has one constant pool. */
  private static final int MOST_MACHINES = 1_500;

  /** A frame keeps its step in a short. */
  private static final int MOST_STEPS = Short.MAX_VALUE;

  /** The JVM's 255, less what a machine takes besides the user's parameters. */
  private static final int MOST_PARAMETER_SLOTS = 250;

  private Machines() {}

  static Machine build(
      Body body,
      Tree function,
      String name,
      List<Local> parameters,
      Machine.@Nullable Task task,
      Consumer<StepBuilder> cut) {
    int slots = 0;
    for (Local each : parameters) {
      slots += each.type().equals(Jdk.LONG) || each.type().equals(TypeRef.Primitive.DOUBLE) ? 2 : 1;
    }
    if (slots > MOST_PARAMETER_SLOTS) {
      throw body.refuse(
          "A suspending method or lambda can have at most "
              + MOST_PARAMETER_SLOTS
              + " parameters and captured variables, a long or double counting as two. Group some in a record.");
    }
    StepBuilder builder = new StepBuilder(body, function, parameters);
    body.within(
        body.context().in(builder),
        () -> {
          cut.accept(builder);
          return builder;
        });
    Sizes sizes = new Sizes();
    List<Step> steps = Tidying.tidy(builder.steps(), sizes);
    if (steps.size() > MOST_STEPS) {
      throw body.refuse(
          "This method needs "
              + steps.size()
              + " steps, and the limit is "
              + MOST_STEPS
              + ". Move some of its statements to other @Suspend methods.");
    }
    List<Local> all = new ArrayList<>(parameters);
    all.addAll(builder.variables());
    Liveness liveness = new Liveness(steps, all, parameters.size());
    Set<Local> saved = new LinkedHashSet<>(task == null ? List.of() : parameters);
    saved.addAll(liveness.needed());
    Machine.Generator generator = Generators.find(body, function, name, task != null);
    Set<Local> releasable = new HashSet<>(saved);
    if (generator != null) {
      // Its frame must keep the emitter that it was given, whichever one it is resumed with.
      releasable.remove(generator.emitter());
    }
    liveness.release(releasable);
    Machine.Head head = head(body, function, name, parameters, task);
    int room = Sizes.WHOLE - sizes.of(steps) - Sizes.VARIABLE * all.size();
    if (room < 0 && sizes.split(steps).size() > 1) {
      saved = new LinkedHashSet<>(all);
      liveness.release(saved);
      saved.add(body.registers.thrown());
      return add(
          body,
          new Machine(
              head,
              body.registers,
              builder.variables(),
              sizes.split(steps),
              List.copyOf(saved),
              Set.of(),
              null));
    }
    if (generator != null) {
      // Each emit leaves the machine, so a real loop would never go round.
      body.unit.members.add(Generators.classOf(generator, head.frame()));
    } else {
      TightLoops.mark(body, steps, sizes, room);
    }
    return add(
        body,
        new Machine(
            head,
            body.registers,
            builder.variables(),
            List.of(steps),
            List.copyOf(saved),
            unchanging(body, parameters, steps),
            generator));
  }

  private static Set<Local> unchanging(Body body, List<Local> parameters, List<Step> steps) {
    Set<Local> unchanging = new HashSet<>(parameters);
    unchanging.removeAll(body.variables.reassigned());
    for (Step step : steps) {
      if (step.await().isPresent()) {
        step.await().get().released().forEach(unchanging::remove);
      }
    }
    return unchanging;
  }

  /** A machine with no steps, for the task of an abstract method. */
  static Machine taskOnly(Body body, String name, List<Local> parameters, Machine.Task task) {
    return add(
        body,
        new Machine(
            head(body, body.tree, name, parameters, task),
            body.registers,
            List.of(),
            List.of(),
            parameters,
            Set.of(),
            null));
  }

  private static Machine add(Body body, Machine machine) {
    if (++body.unit.machines > MOST_MACHINES) {
      throw body.refuse(
          "A class can have at most "
              + MOST_MACHINES
              + " suspending methods and lambdas. Move this method and those after it to another class.");
    }
    body.unit.members.add(machine);
    return machine;
  }

  private static Machine.Head head(
      Body body, Tree function, String name, List<Local> parameters, Machine.@Nullable Task task) {
    Unit unit = body.unit;
    return new Machine.Head(
        Machine.Protocol.CARRIER,
        unit.names.fresh(name + "$steps"),
        unit.steps.member(unit.names.fresh(name + "$Frame")),
        body.view.inScope(function),
        parameters,
        body.context().origin,
        task);
  }

  /** Refuses, before any work is done on it, a method with a body that waits too often. */
  static void checkWaits(Body body) {
    if (body.index.all().size() <= MOST_WAITS) {
      return;
    }
    Map<Tree, Long> waits =
        body.index.all().stream()
            .filter(body.cuts::isWait)
            .collect(Collectors.groupingBy(body.index::closureOf, Collectors.counting()));
    long most = waits.values().stream().max(Long::compare).orElse(0L);
    if (most > MOST_WAITS) {
      throw body.refuse(
          "This method has "
              + most
              + " suspending calls in one body, and the limit is "
              + MOST_WAITS
              + ". Move some of them to other @Suspend methods.");
    }
  }
}
