package dev.costep.processor.rounds;

import com.sun.source.util.TreePath;
import dev.costep.processor.emit.Diagram;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Problem;
import dev.costep.processor.read.StepClass;
import dev.costep.processor.read.StepMethods;
import dev.costep.processor.read.StepReader;
import dev.costep.processor.read.Transitions;
import dev.costep.processor.read.TypedClass;
import dev.costep.processor.typing.NestedCompiler;
import dev.costep.processor.typing.Typing;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/** Writes {@code Foo.mmd} for step classes, from the transitions in their typed bodies. */
final class Diagrams {
  private Diagrams() {}

  static void write(NestedCompiler compiler, Output output, List<TypeElement> stepClasses) {
    StepMethods finder = new StepMethods();
    Set<TypeElement> withBodies = new LinkedHashSet<>(stepClasses);
    stepClasses.forEach(type -> finder.of(type).forEach(m -> withBodies.add(Members.ownerOf(m))));
    withBodies.removeIf(type -> !compiler.hasSource(type));
    if (withBodies.isEmpty()) {
      return;
    }
    try (Typing typing = compiler.type(withBodies)) {
      for (TypeElement type : stepClasses) {
        if (withBodies.contains(type)) {
          output.writeText(type, Names.flat(type) + ".mmd", draw(typing.of(type)));
        }
      }
    } catch (RuntimeException | AssertionError | StackOverflowError crash) {
      output.report(Problem.crash(stepClasses.get(0), crash));
    }
  }

  private static String draw(TypedClass typed) {
    StepClass steps =
        new StepReader(typed.elements(), typed.types(), typed.element(), reportedAlready -> {})
            .read(new StepMethods().of(typed.element()));
    return Diagram.of(
        steps,
        step -> {
          // A step that is inherited from a jar has no body to read.
          TreePath method = typed.trees().getPath(step.method());
          return method == null ? List.of() : Transitions.of(typed.trees(), method);
        });
  }
}
