package dev.costep.processor.typing;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import dev.costep.processor.read.Syntax;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Name;
import javax.lang.model.util.Elements;

/** Every source file that the user's compilation has met so far, by the classes in it. */
final class Sources {
  private final Map<String, Map<String, Source>> byPackage = new HashMap<>();
  private final Map<CompilationUnitTree, Source> byUnit = new LinkedHashMap<>();
  private final Map<URI, CompilationUnitTree> units = new HashMap<>();
  private final Map<Name, List<Source>> byClassName = new HashMap<>();
  private final SourcePositions positions;
  private final Elements elements;

  Sources(SourcePositions positions, Elements elements) {
    this.positions = positions;
    this.elements = elements;
  }

  void add(CompilationUnitTree unit) {
    if (byUnit.containsKey(unit)) {
      return;
    }
    Source source = Source.of(unit);
    String pkg = Objects.toString(unit.getPackageName(), "");
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        byUnit.put(unit, source);
        units.put(source.toUri(), unit);
        put(new ClassKey(pkg, type.getSimpleName().toString()), source);
      }
    }
    for (ClassTree type : Syntax.classesIn(unit.getTypeDecls())) {
      byClassName.computeIfAbsent(type.getSimpleName(), name -> new ArrayList<>()).add(source);
    }
  }

  void put(ClassKey name, Source source) {
    byPackage
        .computeIfAbsent(name.pkg(), pkg -> new LinkedHashMap<>())
        .put(name.simpleName(), source);
  }

  /** The files of a package, by the simple names of their top-level classes. */
  Map<String, Source> in(String pkg) {
    return byPackage.getOrDefault(pkg, Map.of());
  }

  boolean has(ClassKey name) {
    return in(name.pkg()).containsKey(name.simpleName());
  }

  Source of(ClassKey name) {
    return Objects.requireNonNull(in(name.pkg()).get(name.simpleName()), name.qualifiedName());
  }

  Collection<Source> parsed() {
    return byUnit.values();
  }

  /** The files that declare a top-level or member class of this simple name. */
  List<Source> declaring(Name simpleName) {
    return byClassName.getOrDefault(simpleName, List.of());
  }

  /** A new outline with nothing left out, if the user's compiler has parsed the file. */
  Optional<Outline> outline(Source file) {
    return unitOf(file.toUri())
        .map(unit ->
            new Outline(unit, file.getCharContent(true), positions)
                .spellingOut(moduleImports(unit)));
  }

  ModuleImports moduleImports(CompilationUnitTree unit) {
    return new ModuleImports(imports(unit));
  }

  Imports imports(CompilationUnitTree unit) {
    return new Imports(elements, this, unit);
  }

  /** The user's compiler's tree of a file, if it has parsed that file. */
  Optional<CompilationUnitTree> unitOf(URI source) {
    return Optional.ofNullable(units.get(source));
  }
}
