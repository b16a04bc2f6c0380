package dev.costep.processor.read;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * A class with {@code @Step} methods, its own or inherited.
 *
 * @param result the task's result type
 * @param steps the well-formed steps, by rising number
 */
public record StepClass(TypeElement type, TypeMirror result, List<Step> steps) {
  /**
   * One step, with its types as the step class sees them.
   *
   * @param datum the type of the second parameter, if there is one
   */
  public record Step(int number, ExecutableElement method, Optional<TypeMirror> datum) {}

  /** The step with this number. */
  public Optional<Step> step(int number) {
    return steps.stream().filter(step -> step.number() == number).findFirst();
  }
}
