package dev.costep.processor.model;

import java.util.List;

/** The declaration of a type variable. */
public record TypeParameter(TypeRef.Variable variable, List<TypeRef> bounds) {
  /** {@code <T extends A & B, U>}, or nothing. */
  public static Code declare(List<TypeParameter> parameters) {
    return parameters.isEmpty()
        ? Code.empty()
        : Code.angled(parameters.stream().map(TypeParameter::declaration).toList());
  }

  /** The same for a method, whose result type follows. */
  public static Code declareBeforeResult(List<TypeParameter> parameters) {
    return parameters.isEmpty() ? Code.empty() : Code.of("# ", declare(parameters));
  }

  private Code declaration() {
    // Before another bound, Object decides the erasure.
    return bounds.isEmpty() || bounds.equals(List.of(Jdk.OBJECT))
        ? variable
        : Code.of("# extends #", variable, Code.join(" & ", bounds));
  }

  /** The variables that {@code parameters} declare. */
  public static List<TypeRef> variables(List<TypeParameter> parameters) {
    return parameters.isEmpty()
        ? List.of()
        : parameters.stream().<TypeRef>map(TypeParameter::variable).toList();
  }
}
