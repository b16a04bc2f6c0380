package dev.costep.processor.lower;

import dev.costep.processor.model.StepsClass;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.TypedClass;

/** Lowers the suspending methods of one class. */
public final class Lowering {
  private Lowering() {}

  public static StepsClass lower(TypedClass typed) {
    throw new LoweringException(Suspension.methodsOf(typed.element()).get(0), "Not lowered yet");
  }
}
