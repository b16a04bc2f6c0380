package dev.costep.processor.typing;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.net.URI;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Every source file that the user's compilation has met so far, by the classes in it. */
final class Sources {
  private final Map<String, Map<String, Source>> byPackage = new HashMap<>();
  private final Map<CompilationUnitTree, Source> byUnit = new LinkedHashMap<>();
  private final Map<URI, CompilationUnitTree> units = new HashMap<>();
  private final SourcePositions positions;

  Sources(SourcePositions positions) {
    this.positions = positions;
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

  /** What the nested compiler needs of a file that it does not attribute. */
  String outlineOf(URI source, String text) {
    return unitOf(source).map(unit -> Outline.of(text, unit, positions)).orElse(text);
  }

  /** The user's compiler's tree of a file, if it has parsed that file. */
  Optional<CompilationUnitTree> unitOf(URI source) {
    return Optional.ofNullable(units.get(source));
  }
}
