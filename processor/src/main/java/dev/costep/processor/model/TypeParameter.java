package dev.costep.processor.model;

import java.util.List;

/** The declaration of a type variable. */
public record TypeParameter(TypeRef.Variable variable, List<TypeRef> bounds) {
  /** The variables that {@code parameters} declare. */
  public static List<TypeRef> variables(List<TypeParameter> parameters) {
    return parameters.stream().<TypeRef>map(TypeParameter::variable).toList();
  }
}
