package dev.costep.processor.typing;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import java.lang.module.ModuleFinder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.ModuleElement.ExportsDirective;
import javax.lang.model.element.ModuleElement.RequiresDirective;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * What the {@code import module} lines of one file bring in. The nested compiler knows only the
 * JDK's modules, so it must import the classes of the others by name.
 */
final class ModuleImports {
  private final Elements elements;
  private final Sources sources;
  private final CompilationUnitTree unit;
  private final Set<ModuleElement> seen = new HashSet<>();
  private final List<Name> jdkModules = new ArrayList<>();
  private final Set<String> packages = new LinkedHashSet<>();

  ModuleImports(Elements elements, Sources sources, CompilationUnitTree unit) {
    this.elements = elements;
    this.sources = sources;
    this.unit = unit;
    for (ImportTree line : unit.getImports()) {
      ModuleElement module =
          is(line) ? elements.getModuleElement(line.getQualifiedIdentifier().toString()) : null;
      if (module != null) {
        add(module);
      }
    }
  }

  /** By its printed form, since the API of Java 17 cannot tell. */
  static boolean is(ImportTree line) {
    return !line.isStatic() && line.toString().startsWith("import module ");
  }

  /** The classes outside the JDK that the file may name through these imports. */
  List<ClassKey> classes() {
    List<ClassKey> found = new ArrayList<>();
    for (Name name : packages.isEmpty() ? Set.<Name>of() : Mentions.in(unit, Set.of()).used()) {
      packages.stream()
          .map(pkg -> new ClassKey(pkg, name.toString()))
          .filter(this::isPublicClass)
          .findFirst()
          .filter(key -> !isShadowed(key.simpleName()))
          .ifPresent(found::add);
    }
    return found;
  }

  /** One line of imports that mean the same to the nested compiler. */
  String spelledOut() {
    StringBuilder line = new StringBuilder();
    jdkModules.forEach(name -> line.append("import module ").append(name).append(';'));
    classes().forEach(key -> line.append("import ").append(key.qualifiedName()).append(';'));
    return line.toString();
  }

  private void add(ModuleElement module) {
    if (!seen.add(module)) {
      return;
    }
    List<ExportsDirective> exports = ElementFilter.exportsIn(module.getDirectives());
    if (ModuleFinder.ofSystem().find(module.getQualifiedName().toString()).isEmpty()) {
      exports.stream()
          .filter(this::reachesThisFile)
          .forEach(each -> packages.add(each.getPackage().getQualifiedName().toString()));
    } else if (!exports.isEmpty()) {
      // Code on the class path does not read a module that exports nothing, such as java.se.
      jdkModules.add(module.getQualifiedName());
    }
    ElementFilter.requiresIn(module.getDirectives()).stream()
        .filter(RequiresDirective::isTransitive)
        .forEach(each -> add(each.getDependency()));
  }

  private boolean reachesThisFile(ExportsDirective export) {
    return export.getTargetModules() == null
        || export.getTargetModules().stream()
            .anyMatch(target -> elements.getPackageElement(target, ownPackage()) != null);
  }

  /** Every other way to bring a class into scope takes precedence over a module's import. */
  private boolean isShadowed(String name) {
    ClassKey neighbour = new ClassKey(ownPackage(), name);
    if (sources.has(neighbour)
        || elements.getTypeElement(neighbour.qualifiedName()) != null
        || isPublicClass(new ClassKey("java.lang", name))) {
      return true;
    }
    return unit.getImports().stream()
        .anyMatch(line ->
            !is(line)
                && line.getQualifiedIdentifier() instanceof MemberSelectTree imported
                && (imported.getIdentifier().contentEquals(name)
                    || (imported.getIdentifier().contentEquals("*")
                        && isPublicClass(
                            new ClassKey(imported.getExpression().toString(), name)))));
  }

  private boolean isPublicClass(ClassKey name) {
    TypeElement type = elements.getTypeElement(name.qualifiedName());
    // The user's compiler does not yet know a class that was written in this round.
    return type == null ? sources.has(name) : type.getModifiers().contains(Modifier.PUBLIC);
  }

  private String ownPackage() {
    return Objects.toString(unit.getPackageName(), "");
  }
}
