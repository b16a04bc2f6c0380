package dev.costep.processor.lower;

import dev.costep.processor.read.Accessible;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Suspension;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Names the entries of suspending methods, the same whether the class is source or in a jar. */
final class EntryNames {
  private final Unit unit;
  private final Map<TypeElement, Map<Name, List<ExecutableElement>>> methods = new HashMap<>();

  private final Map<ExecutableElement, String> names = new HashMap<>();

  EntryNames(Unit unit) {
    this.unit = unit;
  }

  static boolean isOverridable(ExecutableElement method) {
    Set<Modifier> modifiers = method.getModifiers();
    return !modifiers.contains(Modifier.STATIC)
        && !modifiers.contains(Modifier.PRIVATE)
        && !modifiers.contains(Modifier.FINAL)
        && !Members.ownerOf(method).getModifiers().contains(Modifier.FINAL);
  }

  boolean isOverloaded(ExecutableElement method) {
    return namesakes(method).size() > 1;
  }

  private List<ExecutableElement> namesakes(ExecutableElement method) {
    return methods
        .computeIfAbsent(
            Members.ownerOf(method),
            owner ->
                ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                    .collect(Collectors.groupingBy(ExecutableElement::getSimpleName)))
        .getOrDefault(method.getSimpleName(), List.of());
  }

  /** The method's own name, unless its entry could then be taken for that of an overload. */
  String of(ExecutableElement method) {
    return names.computeIfAbsent(method, this::choose);
  }

  private String choose(ExecutableElement method) {
    StringBuilder name = new StringBuilder(method.getSimpleName().toString());
    Accessible accessible = new Accessible(unit.elements, unit.types, Names.packageOf(method));
    List<TypeMirror> erased = new ArrayList<>();
    boolean spellsTypes = false;
    for (TypeMirror type : Mirrors.parameterTypes(method)) {
      TypeMirror erasure = unit.types.erasure(type);
      erased.add(erasure);
      spellsTypes |= !accessible.canName(erasure);
    }
    boolean saysStatic = false;
    for (ExecutableElement other : namesakes(method)) {
      spellsTypes |= competes(erased, method, other);
      saysStatic |= Mirrors.isStatic(method) && looksLikeReceiver(erased, other);
    }
    if (spellsTypes) {
      erased.forEach(type -> name.append('$').append(simpleName(type)));
    }
    return saysStatic ? name + "$static" : name.toString();
  }

  /** Whether a call with erased arguments would fit both, with inference unable to choose. */
  private boolean competes(
      List<TypeMirror> erased, ExecutableElement method, ExecutableElement other) {
    List<TypeMirror> wider = Mirrors.parameterTypes(other);
    return !other.equals(method)
        && Suspension.isSuspend(other)
        && wider.size() == erased.size()
        && wider.stream().anyMatch(type -> !unit.types.isSameType(type, unit.types.erasure(type)))
        && IntStream.range(0, wider.size())
            .allMatch(i -> unit.types.isSubtype(erased.get(i), unit.types.erasure(wider.get(i))));
  }

  private boolean looksLikeReceiver(List<TypeMirror> parameters, ExecutableElement other) {
    return !Mirrors.isStatic(other)
        && Suspension.isSuspend(other)
        && parameters.size() == other.getParameters().size() + 1
        && !Mirrors.isPrimitive(parameters.get(0));
  }

  private static String simpleName(TypeMirror erased) {
    if (erased instanceof ArrayType array) {
      return simpleName(array.getComponentType()) + "_";
    }
    return Mirrors.isPrimitive(erased)
        ? erased.getKind().name()
        : Names.flat(Mirrors.classOf(erased));
  }

  /** The entry that runs this very method, whatever overrides it. */
  String direct(ExecutableElement method) {
    return of(method) + (isOverridable(method) ? "$direct" : "");
  }
}
