package dev.costep.processor.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the {@code @Step} methods that classes declare and inherit. Valid for one round. */
public final class StepMethods {
  /** The qualified name of {@code @Step}. */
  public static final String STEP = "dev.costep.Step";

  /** The qualified name of a step's first parameter's type. */
  public static final String CONTINUATION = "dev.costep.Continuation";

  private final Map<TypeElement, List<ExecutableElement>> known = new HashMap<>();

  /** Starts with nothing remembered. */
  public StepMethods() {}

  /** The annotated methods of {@code type} and its supertypes, the supertypes' first. */
  public List<ExecutableElement> of(TypeElement type) {
    List<ExecutableElement> methods = known.get(type);
    if (methods == null) {
      // Until it is known, which ends the walk round a cycle of supertypes.
      known.put(type, List.of());
      Set<ExecutableElement> found = new LinkedHashSet<>();
      for (TypeMirror parent : supertypesOf(type)) {
        if (parent.getKind() == TypeKind.DECLARED
            && ((DeclaredType) parent).asElement() instanceof TypeElement element
            && !element.getQualifiedName().toString().startsWith("java.")) {
          found.addAll(of(element));
        }
      }
      found.addAll(Members.methodsWith(type, STEP));
      methods = List.copyOf(found);
      known.put(type, methods);
    }
    return methods;
  }

  /** The number of a step, unless the compiler could not work it out. */
  public static OptionalInt numberOf(ExecutableElement method) {
    return Members.annotation(method, STEP).stream()
        .flatMap(step -> step.getElementValues().values().stream())
        .filter(value -> value.getValue() instanceof Integer)
        .mapToInt(value -> (Integer) value.getValue())
        .findFirst();
  }

  /** The superclass and the interfaces that {@code type} names. */
  public static List<TypeMirror> supertypesOf(TypeElement type) {
    List<TypeMirror> parents = new ArrayList<>(List.of(type.getSuperclass()));
    parents.addAll(type.getInterfaces());
    return parents;
  }
}
