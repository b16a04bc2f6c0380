package dev.costep.processor.rounds;

import dev.costep.processor.emit.Emitter;
import dev.costep.processor.lower.Factories;
import dev.costep.processor.read.Accessible;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Problem;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Tag;
import dev.costep.processor.typing.NestedCompiler;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code FooTasks} and {@code Foo_Steps} for each class with {@code @Suspend} methods.
 *
 * <p>Machines call each other, so the waiting classes get theirs together or not at all. If one has
 * a mistake, all get stand-ins, and the user's compiler reports it in its own time.
 */
final class SuspendRounds {
  private final Elements elements;
  private final Types types;
  private final Output output;
  private final Optional<Machines> machines;
  private final Optional<NestedCompiler> compiler;
  private final Waiting admitted;
  private final Waiting forFactories;
  private final Waiting forMachines;
  private boolean doomed;

  SuspendRounds(
      ProcessingEnvironment environment, Output output, Optional<NestedCompiler> compiler) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.output = output;
    this.machines = compiler.map(nested -> new Machines(nested, output));
    this.compiler = compiler;
    this.admitted = new Waiting(elements);
    this.forFactories = new Waiting(elements);
    this.forMachines = new Waiting(elements);
  }

  /** Takes on a round's new classes, and writes the factories whose signatures are known. */
  void writeFactories(List<TypeElement> fresh, boolean lastChance) {
    if (!doomed && !fresh.isEmpty() && admitted.any().isPresent()) {
      refuseClashes(new LateClasses(compiler.orElseThrow(), fresh));
    }
    fresh.stream().filter(type -> !Suspension.methodsOf(type).isEmpty()).forEach(this::admit);
    for (TypeElement owner : forFactories.all()) {
      if (lastChance || Waiting.isResolved(owner, Suspension.methodsOf(owner))) {
        forFactories.remove(owner);
        Factories factories = factories(owner, this::fail);
        if (!output.writeClass(owner, Names.tasks(owner), Emitter.write(factories.tasks()))) {
          drop(owner);
        }
      }
    }
  }

  /** Writes the machines of all waiting classes, if all their bodies can be typed by now. */
  void writeMachines() {
    if (doomed || forMachines.any().isEmpty() || forFactories.any().isPresent()) {
      return;
    }
    switch (machines.orElseThrow().write(forMachines.all())) {
      case WRITTEN -> forMachines.takeAll();
      case MISTAKEN -> doomed = true;
      case UNRESOLVED -> {}
    }
  }

  /** Whether nothing that a later round brings can make the waiting classes compile. */
  boolean isDoomed() {
    return doomed && forFactories.any().isEmpty();
  }

  /** Writes stand-ins for the classes that still wait. */
  void giveUp() {
    for (TypeElement owner : forMachines.takeAll()) {
      if (Members.isNameable(owner)) {
        output.writeClass(
            owner, Names.steps(owner), Emitter.write(factories(owner, said -> {}).standIn()));
      }
      machines.ifPresent(found -> found.failIfJavacPasses(owner));
    }
  }

  Optional<TypeElement> anyWaiting() {
    return forMachines.any();
  }

  private void refuseClashes(LateClasses late) {
    for (TypeElement owner : admitted.all()) {
      if (!forFactories.has(owner)) {
        late.clashIn(owner, !forMachines.has(owner)).ifPresent(this::fail);
      }
    }
  }

  private void admit(TypeElement owner) {
    if (machines.isEmpty() && !doomed) {
      fail(
          Problem.of(
              Suspension.methodsOf(owner).get(0),
              Tag.NEEDS_JAVAC,
              "@Suspend needs javac, the only compiler that shows method bodies to a processor."
                  + " Build this project with javac, or use @Step classes, which work here."));
    }
    // A build tool may also name compiled classes to the processors.
    if (machines.isPresent() && !machines.get().hasSource(owner)) {
      if (existing(owner, Names.steps(owner)) == null) {
        fail(
            Problem.of(
                owner,
                Tag.CANNOT_GENERATE,
                "%s is missing, and cannot be written without the source of %s. Do a clean build.",
                Names.steps(owner),
                owner));
      }
      return;
    }
    admitted.add(owner);
    forMachines.add(owner);
    if (!Members.isNameable(owner)) {
      return;
    }
    TypeElement earlier = existing(owner, Names.tasks(owner));
    if (earlier != null && !looksGenerated(earlier)) {
      output.reportTaken(owner, Names.tasks(owner));
      drop(owner);
    } else {
      forFactories.add(owner);
    }
  }

  private @Nullable TypeElement existing(TypeElement owner, String simpleName) {
    return Members.findBeside(elements, owner, simpleName);
  }

  /** An incremental build leaves old factories on the class path, which new ones may replace. */
  private static boolean looksGenerated(TypeElement factories) {
    return factories.getModifiers().contains(Modifier.FINAL)
        && factories.getEnclosedElements().stream()
            .filter(member -> member.getKind() != ElementKind.CONSTRUCTOR)
            .allMatch(member ->
                member instanceof ExecutableElement method
                    && method.getReturnType() instanceof DeclaredType result
                    && Members.isNamed(result.asElement(), "dev.costep.ContinuationTask"));
  }

  private void drop(TypeElement owner) {
    forMachines.remove(owner);
    doomed = true;
  }

  private void fail(Problem problem) {
    output.report(problem);
    doomed = true;
  }

  private Factories factories(TypeElement owner, Consumer<Problem> clashes) {
    Accessible accessible = new Accessible(elements, types, Names.packageOf(owner));
    List<ExecutableElement> methods = new ArrayList<>();
    Set<String> signatures = new HashSet<>();
    for (ExecutableElement method : Suspension.methodsOf(owner)) {
      if (method.getModifiers().contains(Modifier.PRIVATE)) {
        continue;
      }
      List<TypeMirror> parameters = new ArrayList<>();
      if (!method.getModifiers().contains(Modifier.STATIC)) {
        parameters.add(owner.asType());
      }
      method.getParameters().forEach(parameter -> parameters.add(parameter.asType()));
      String signature =
          parameters.stream()
              .map(type -> accessible.nearest(types.erasure(type)).toString())
              .collect(Collectors.joining(", ", method.getSimpleName() + "(", ")"));
      if (signatures.add(signature.replace("...", "[]"))) {
        methods.add(method);
      } else {
        clashes.accept(
            Problem.of(
                method,
                Tag.NAME_TAKEN,
                "This method and an earlier one would both have the factory %s.%s. Rename one.",
                Names.tasks(owner),
                signature));
      }
    }
    return new Factories(elements, types, owner, methods);
  }
}
