package dev.costep.processor.rounds;

import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Problem;
import dev.costep.processor.read.StepMethods;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Tag;
import dev.costep.processor.typing.NestedCompiler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Runs both front ends through the compiler's rounds. Normally all is written in the first. A class
 * that mentions something unknown waits, since another processor may be about to write that.
 */
public final class Rounds {
  /** With this option, each step class also gets its state diagram. */
  public static final String DIAGRAMS_OPTION = "costep.diagrams";

  /** Other processors wait for generated classes too, so one quiet round is not yet the end. */
  private static final int QUIET_ROUNDS = 2;

  private final Optional<NestedCompiler> compiler;
  private final Elements elements;
  private final Output output;
  private final StepRounds steps;
  private final SuspendRounds suspending;
  private final boolean drawsDiagrams;
  private int quietRounds;

  /** For one compilation. */
  public Rounds(ProcessingEnvironment environment) {
    Optional<ProcessingEnvironment> javac = Javac.behind(environment);
    javac.ifPresent(Javac::startChecks);
    compiler = javac.map(found -> new NestedCompiler(found));
    elements = environment.getElementUtils();
    output = new Output(environment, compiler);
    steps = new StepRounds(environment, output);
    Map<String, String> options = environment.getOptions();
    drawsDiagrams =
        options.containsKey(DIAGRAMS_OPTION) && !"false".equals(options.get(DIAGRAMS_OPTION));
    suspending = new SuspendRounds(environment, output, compiler);
  }

  /** Writes what can be written in this round. */
  public void process(RoundEnvironment round) {
    List<TypeElement> fresh = new ArrayList<>();
    for (TypeElement root : ElementFilter.typesIn(round.getRootElements())) {
      if (Names.packageOf(root).isEmpty()
          && elements.getTypeElement(root.getQualifiedName()) == null) {
        refuseCompactFile(root);
      } else if (!output.wrote(root.getQualifiedName().toString())) {
        compiler.ifPresent(nested -> nested.addRoot(root));
        fresh.addAll(Members.withMemberClasses(root));
      }
    }
    quietRounds = fresh.isEmpty() ? quietRounds + 1 : 0;
    boolean lastChance = round.processingOver() || quietRounds >= QUIET_ROUNDS;
    int before = output.count();
    List<TypeElement> stepClasses = steps.process(fresh, lastChance);
    suspending.writeFactories(fresh, lastChance);
    if (!fresh.isEmpty() || output.count() > before) {
      suspending.writeMachines();
    }
    if (drawsDiagrams) {
      compiler.ifPresent(nested -> Diagrams.write(nested, output, stepClasses));
    }
    if (lastChance || suspending.isDoomed()) {
      suspending.giveUp();
    }
    if (!lastChance && output.count() == before) {
      steps.anyWaiting().or(suspending::anyWaiting).ifPresent(output::forceRound);
    }
    if (round.processingOver()) {
      output.finish();
    }
  }

  /** The class of a compact source file has no name by which another file could refer to it. */
  private void refuseCompactFile(TypeElement root) {
    Members.withMemberClasses(root).stream()
        .flatMap(type -> type.getEnclosedElements().stream())
        .filter(member -> Suspension.isSuspend(member) || Members.has(member, StepMethods.STEP))
        .findFirst()
        .ifPresent(method ->
            output.report(
                Problem.of(
                    method,
                    Tag.HIDDEN_CLASS,
                    "Generated code cannot name the classes of a compact source file. Put"
                        + " `class %s { ... }` around this file's members.",
                    root.getSimpleName())));
  }
}
