package dev.costep.processor.rounds;

import dev.costep.processor.read.Accessible;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.StepMethods;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Classes that are yet to be dealt with, kept by name since elements go stale between rounds. */
final class Waiting {
  private final Elements elements;
  private final Set<String> names = new LinkedHashSet<>();

  Waiting(Elements elements) {
    this.elements = elements;
  }

  /** Whether the compiler knows every type in the headers of a class and these methods of it. */
  static boolean isResolved(TypeElement type, List<ExecutableElement> methods) {
    List<TypeMirror> mentioned = new ArrayList<>(StepMethods.supertypesOf(type));
    for (ExecutableElement method : methods) {
      mentioned.add(method.getReturnType());
      method.getParameters().forEach(parameter -> mentioned.add(parameter.asType()));
      Members.typeParametersInScope(method).forEach(each -> mentioned.addAll(each.getBounds()));
    }
    return mentioned.stream().noneMatch(Accessible::isUnresolved);
  }

  void add(TypeElement type) {
    names.add(type.getQualifiedName().toString());
  }

  void remove(TypeElement type) {
    names.remove(type.getQualifiedName().toString());
  }

  boolean has(TypeElement type) {
    return names.contains(type.getQualifiedName().toString());
  }

  /** The classes as this round sees them. */
  List<TypeElement> all() {
    return names.stream().map(elements::getTypeElement).toList();
  }

  /** The same, leaving none waiting. */
  List<TypeElement> takeAll() {
    List<TypeElement> all = all();
    names.clear();
    return all;
  }

  Optional<TypeElement> any() {
    return names.stream().findFirst().map(elements::getTypeElement);
  }
}
