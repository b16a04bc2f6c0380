package dev.costep.processor.typing;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import java.lang.module.ModuleFinder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.ModuleElement.ExportsDirective;
import javax.lang.model.element.ModuleElement.RequiresDirective;
import javax.lang.model.element.Name;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * What the {@code import module} lines of one file bring in. The nested compiler knows only the
 * JDK's modules, so it must import the classes of the others by name.
 */
final class ModuleImports {
  private final Elements elements;
  private final Imports imports;
  private final CompilationUnitTree unit;
  private final Set<ModuleElement> seen = new HashSet<>();
  private final List<Name> jdkModules = new ArrayList<>();
  private final Set<String> packages = new LinkedHashSet<>();

  ModuleImports(Imports imports) {
    this.imports = imports;
    elements = imports.elements();
    unit = imports.unit();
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
          .filter(imports::isAccessible)
          .findFirst()
          .filter(key -> !isShadowed(key.simpleName()))
          .ifPresent(found::add);
    }
    return found;
  }

  /** Whether some imported module exports a class of this name. */
  boolean have(String name) {
    return seen.stream()
        .flatMap(this::packagesOf)
        .anyMatch(pkg -> imports.isAccessible(new ClassKey(pkg, name)));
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
    if (ModuleFinder.ofSystem().find(module.getQualifiedName().toString()).isEmpty()) {
      packagesOf(module).forEach(packages::add);
    } else if (packagesOf(module).findAny().isPresent()) {
      // Code on the class path does not read a module that exports nothing, such as java.se.
      jdkModules.add(module.getQualifiedName());
    }
    ElementFilter.requiresIn(module.getDirectives()).stream()
        .filter(RequiresDirective::isTransitive)
        .forEach(each -> add(each.getDependency()));
  }

  private Stream<String> packagesOf(ModuleElement module) {
    return ElementFilter.exportsIn(module.getDirectives()).stream()
        .filter(this::reachesThisFile)
        .map(export -> export.getPackage().getQualifiedName().toString());
  }

  private boolean reachesThisFile(ExportsDirective export) {
    return export.getTargetModules() == null
        || export.getTargetModules().stream()
            .anyMatch(target -> elements.getPackageElement(target, imports.ownPackage()) != null);
  }

  /** Every other way to bring a class into scope takes precedence over a module's import. */
  private boolean isShadowed(String name) {
    return imports.isAccessible(new ClassKey(imports.ownPackage(), name))
        || imports.haveByName(name)
        || imports.haveOnDemand(name);
  }
}
