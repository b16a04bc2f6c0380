package dev.costep.processor.rounds;

import dev.costep.processor.emit.Emitter;
import dev.costep.processor.lower.StepTasks;
import dev.costep.processor.read.Accessible;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Problem;
import dev.costep.processor.read.StepClass;
import dev.costep.processor.read.StepMethods;
import dev.costep.processor.read.StepReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Writes {@code FooTask} for each step class. It uses only the standard element API. */
final class StepRounds {
  private final Elements elements;
  private final Types types;
  private final Output output;
  private final Waiting waiting;

  StepRounds(ProcessingEnvironment environment, Output output) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.output = output;
    this.waiting = new Waiting(elements);
  }

  /** Takes on a round's new classes, and returns those whose tasks it could write. */
  List<TypeElement> process(List<TypeElement> fresh, boolean lastChance) {
    StepMethods finder = new StepMethods();
    fresh.stream().filter(type -> !finder.of(type).isEmpty()).forEach(waiting::add);
    List<TypeElement> written = new ArrayList<>();
    for (TypeElement type : waiting.all()) {
      List<ExecutableElement> methods = finder.of(type);
      boolean resolved =
          Waiting.isResolved(type, methods)
              && methods.stream().allMatch(method -> StepMethods.numberOf(method).isPresent());
      if (resolved || lastChance) {
        waiting.remove(type);
        try {
          // What looks wrong beside an unknown name is an echo of the compiler's own error.
          if (write(type, methods, resolved ? output::report : echo -> {})) {
            written.add(type);
          }
        } catch (RuntimeException crash) {
          output.report(Problem.crash(type, crash));
        }
      }
    }
    return written;
  }

  Optional<TypeElement> anyWaiting() {
    return waiting.any();
  }

  private boolean write(
      TypeElement type, List<ExecutableElement> methods, Consumer<Problem> problems) {
    List<ExecutableElement> own = Members.methodsWith(type, StepMethods.STEP);
    if (!Members.isNameable(type)) {
      own.stream().limit(1).map(first -> Problem.hidden(first, "@Step")).forEach(problems);
      return false;
    }
    boolean taken = isTaken(type);
    // A class that only inherits its steps has not asked for a task, and can use its parent's.
    if (taken && own.isEmpty()) {
      return false;
    }
    StepClass steps = new StepReader(elements, types, type, problems).read(methods);
    if (type.getModifiers().contains(Modifier.ABSTRACT) && steps.step(0).isEmpty()) {
      return false;
    }
    if (taken) {
      output.reportTaken(type, Names.task(type));
      return false;
    }
    // Written even after a mistake, so that the code which uses it adds no error of its own.
    Accessible accessible = new Accessible(elements, types, Names.packageOf(type));
    String text = Emitter.write(StepTasks.lower(types, accessible, steps));
    return output.writeClass(type, Names.task(type), text);
  }

  /** A task that an earlier build left on the class path does not count. */
  private boolean isTaken(TypeElement type) {
    TypeElement existing = Members.findBeside(elements, type, Names.task(type));
    return existing != null
        && !(existing.getSuperclass() instanceof DeclaredType parent
            && Members.isNamed(parent.asElement(), "dev.costep.spi.StepTask"));
  }
}
