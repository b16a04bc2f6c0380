package dev.costep.processor.read;

import static java.util.Objects.requireNonNull;

import dev.costep.processor.read.StepClass.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads one step class, and reports each declaration that does not fit. */
public final class StepReader {
  /** The task's switch must fit in a method of 64 KB, however its steps take their data. */
  private static final int MOST_STEPS = 1_500;

  private final Elements elements;
  private final Types types;
  private final TypeElement type;
  private final Consumer<Problem> problems;
  private final Accessible accessible;

  /** A reader of {@code type}. Mistakes that belong to a supertype are left to its own reader. */
  public StepReader(Elements elements, Types types, TypeElement type, Consumer<Problem> problems) {
    this.elements = elements;
    this.types = types;
    this.type = type;
    this.problems = problems;
    this.accessible = new Accessible(elements, types, Names.packageOf(type));
  }

  /** Reads the class from all the {@code @Step} methods that it declares or inherits. */
  public StepClass read(List<ExecutableElement> annotated) {
    if (annotated.size() > MOST_STEPS) {
      report(
          type,
          Tag.CANNOT_GENERATE,
          "%s has %s steps, and one task holds at most %s. Move some to another step class, and"
              + " await its task.",
          type.getSimpleName(),
          annotated.size(),
          MOST_STEPS);
      return new StepClass(type, resultOf(List.of()), List.of());
    }
    Map<Integer, ExecutableElement> numbered = numbered(annotated);
    List<ExecutableElement> wellFormed =
        annotated.stream().filter(numbered::containsValue).filter(this::isCallable).toList();
    TypeMirror result = resultOf(wellFormed);
    List<Step> steps =
        numbered.entrySet().stream()
            .filter(entry -> wellFormed.contains(entry.getValue()))
            .map(entry -> new Step(entry.getKey(), entry.getValue(), datumOf(entry.getValue())))
            .toList();
    boolean allNumbered = annotated.stream().allMatch(m -> StepMethods.numberOf(m).isPresent());
    if (allNumbered
        && annotated.stream().noneMatch(method -> StepMethods.numberOf(method).getAsInt() == 0)
        && !type.getModifiers().contains(Modifier.ABSTRACT)
        && !inheritsTheSameMistake(annotated)) {
      report(
          type,
          Tag.NO_FIRST_STEP,
          "%s has no step 0, which is where its task starts. Mark the first step @Step(0), or make"
              + " the class abstract if only its subclasses run.",
          type.getSimpleName());
    }
    return new StepClass(type, result, steps);
  }

  private boolean inheritsTheSameMistake(List<ExecutableElement> annotated) {
    return annotated.stream()
        .map(Members::ownerOf)
        .anyMatch(
            owner -> !owner.equals(type) && !owner.getModifiers().contains(Modifier.ABSTRACT));
  }

  private Map<Integer, ExecutableElement> numbered(List<ExecutableElement> annotated) {
    Map<Integer, ExecutableElement> numbered = new TreeMap<>();
    for (ExecutableElement method : annotated) {
      StepMethods.numberOf(method).ifPresent(number -> add(numbered, number, method));
    }
    return numbered;
  }

  private void add(Map<Integer, ExecutableElement> numbered, int number, ExecutableElement method) {
    for (var earlier : numbered.entrySet()) {
      ExecutableElement other = earlier.getValue();
      boolean sameMethod = isSameMethod(method, other);
      if (sameMethod != (earlier.getKey() == number)) {
        if (sameMethod) {
          conflict(
              method,
              other,
              Tag.DUPLICATE_STEP,
              "%s() is step %s here, but overrides step %s. Give it the number that it overrides,"
                  + " or another name.",
              method.getSimpleName(),
              number,
              earlier.getKey());
        } else {
          conflict(
              method,
              other,
              Tag.DUPLICATE_STEP,
              "%s() and %s() are both step %s. Give each step its own number.",
              other.getSimpleName(),
              method.getSimpleName(),
              number);
        }
        return;
      }
    }
    numbered.put(number, method);
  }

  private boolean isSameMethod(ExecutableElement method, ExecutableElement other) {
    return method.getSimpleName().equals(other.getSimpleName())
        && (elements.overrides(method, other, type) || elements.overrides(other, method, type));
  }

  private boolean isCallable(ExecutableElement method) {
    String flaw = flawOf(method);
    if (flaw != null) {
      if (isOwn(method)) {
        report(
            method,
            Tag.STEP_SIGNATURE,
            "%s. Declare it as: void %s(Continuation<R> k), where R is the task's result type. A"
                + " second parameter may take what the step is handed.",
            flaw,
            method.getSimpleName());
      }
      return false;
    }
    if (!accessible.canUse(method)) {
      report(
          type,
          Tag.STEP_ACCESS,
          "%s's task cannot call the step %s.%s() from this package. Make that method public.",
          type.getSimpleName(),
          Members.ownerOf(method).getSimpleName(),
          method.getSimpleName());
      return false;
    }
    for (TypeMirror parameter : parametersOf(method)) {
      if (!accessible.canName(parameter) && !Accessible.isUnresolved(parameter)) {
        report(
            isOwn(method) ? method : type,
            Tag.STEP_ACCESS,
            "The step %s() takes a %s, which the generated task cannot name. Make that type visible"
                + " in this package.",
            method.getSimpleName(),
            parameter);
        return false;
      }
    }
    return parametersOf(method).stream().noneMatch(Accessible::isUnresolved);
  }

  private @Nullable String flawOf(ExecutableElement method) {
    var parameters = method.getParameters();
    if (method.getModifiers().contains(Modifier.PRIVATE)) {
      return "A step cannot be private";
    } else if (method.getModifiers().contains(Modifier.STATIC)) {
      return "A step cannot be static";
    } else if (Members.has(method, Suspension.SUSPEND)) {
      return "A step cannot be @Suspend as well (k.await runs a suspending method's task)";
    } else if (method.getReturnType().getKind() != TypeKind.VOID) {
      return "A step returns nothing (k.complete gives the task's result)";
    } else if (!method.getTypeParameters().isEmpty()) {
      return "A step has no type parameters (its class may have)";
    } else if (parameters.isEmpty() || parameters.size() > 2) {
      return "A step has one or two parameters";
    }
    TypeMirror first = parameters.get(0).asType();
    if (first.getKind() == TypeKind.ERROR) {
      return null;
    } else if (!(first instanceof DeclaredType continuation)
        || !Members.isNamed(continuation.asElement(), StepMethods.CONTINUATION)) {
      return "A step's first parameter is its dev.costep.Continuation";
    }
    return ((DeclaredType) first).getTypeArguments().isEmpty()
        ? "A step's Continuation needs a type argument, Void if there is no result"
        : null;
  }

  /** The type that the first step to name one gives. {@code Continuation<?>} fits any. */
  private TypeMirror resultOf(List<ExecutableElement> methods) {
    Optional<ExecutableElement> first =
        methods.stream()
            .filter(method -> argumentOf(method).getKind() != TypeKind.WILDCARD)
            .findFirst()
            .or(() -> methods.stream().filter(m -> boundOf(argumentOf(m)) != null).findFirst());
    if (first.isEmpty()) {
      return elements.getTypeElement("java.lang.Void").asType();
    }
    TypeMirror result = requireNonNull(boundOf(argumentOf(first.get())));
    TypeMirror continuation =
        types.getDeclaredType(elements.getTypeElement(StepMethods.CONTINUATION), result);
    for (ExecutableElement method : methods) {
      if (!types.isAssignable(continuation, parametersOf(method).get(0))) {
        conflict(
            method,
            first.get(),
            Tag.STEP_RESULT_TYPE,
            "%s() takes a Continuation<%s>, but %s() makes the task's result %s. Give every step"
                + " the same type argument.",
            method.getSimpleName(),
            argumentOf(method),
            first.get().getSimpleName(),
            result);
      }
    }
    return result;
  }

  private TypeMirror argumentOf(ExecutableElement method) {
    var arguments = ((DeclaredType) parametersOf(method).get(0)).getTypeArguments();
    // A raw supertype erases the signatures that are inherited through it.
    return arguments.isEmpty() ? types.getWildcardType(null, null) : arguments.get(0);
  }

  private static @Nullable TypeMirror boundOf(TypeMirror argument) {
    if (argument.getKind() != TypeKind.WILDCARD) {
      return argument;
    }
    WildcardType wildcard = (WildcardType) argument;
    return wildcard.getSuperBound() != null ? wildcard.getSuperBound() : wildcard.getExtendsBound();
  }

  private Optional<TypeMirror> datumOf(ExecutableElement method) {
    List<? extends TypeMirror> parameters = parametersOf(method);
    return parameters.size() == 2 ? Optional.of(parameters.get(1)) : Optional.empty();
  }

  private List<? extends TypeMirror> parametersOf(ExecutableElement method) {
    return ((ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method))
        .getParameterTypes();
  }

  /** Reports two steps that do not go together, unless a supertype already has both. */
  private void conflict(
      ExecutableElement method, ExecutableElement other, Tag tag, String format, Object... values) {
    if (isOwn(method) || isOwn(other)) {
      report(isOwn(method) ? method : other, tag, format, values);
    } else if (StepMethods.supertypesOf(type).stream()
        .noneMatch(parent -> inherits(parent, method) && inherits(parent, other))) {
      report(type, tag, format, values);
    }
  }

  private boolean inherits(TypeMirror parent, ExecutableElement method) {
    return parent.getKind() == TypeKind.DECLARED
        && types.isSubtype(types.erasure(parent), types.erasure(Members.ownerOf(method).asType()));
  }

  private boolean isOwn(ExecutableElement method) {
    return Members.ownerOf(method).equals(type);
  }

  private void report(Element at, Tag tag, String format, Object... values) {
    problems.accept(Problem.of(at, tag, format, values));
  }
}
