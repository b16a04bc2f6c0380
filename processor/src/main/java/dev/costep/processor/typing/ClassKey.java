package dev.costep.processor.typing;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** The name of a class file or top-level class, which need not exist. */
record ClassKey(String pkg, String simpleName) {
  static ClassKey parse(String qualifiedName) {
    int dot = qualifiedName.lastIndexOf('.');
    return new ClassKey(
        qualifiedName.substring(0, Math.max(dot, 0)), qualifiedName.substring(dot + 1));
  }

  /** From a name with slashes, as jars and class files spell it. */
  static ClassKey ofPath(String path) {
    return parse(path.replace('/', '.'));
  }

  /** Every class that a name in {@code unit} could mean, among the names that pass {@code test}. */
  static Set<ClassKey> mentionedIn(
      CompilationUnitTree unit, boolean withBodies, Predicate<Name> test) {
    List<String> packages = new ArrayList<>(List.of(Objects.toString(unit.getPackageName(), "")));
    for (ImportTree line : unit.getImports()) {
      if (!line.isStatic()
          && line.getQualifiedIdentifier() instanceof MemberSelectTree name
          && name.getIdentifier().contentEquals("*")) {
        packages.add(name.getExpression().toString());
      }
    }
    Set<Name> simpleNames = new LinkedHashSet<>();
    Set<ClassKey> found = new LinkedHashSet<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitBlock(BlockTree block, @Nullable Void unused) {
        return withBodies ? super.visitBlock(block, null) : null;
      }

      @Override
      public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
        simpleNames.add(name.getName());
        return null;
      }

      @Override
      public @Nullable Void visitMemberSelect(MemberSelectTree name, @Nullable Void unused) {
        if (test.test(name.getIdentifier()) && isDotted(name)) {
          found.add(parse(name.toString()));
        }
        return super.visitMemberSelect(name, null);
      }
    }.scan(unit, null);
    for (Name name : simpleNames) {
      if (!name.isEmpty() && test.test(name)) {
        packages.forEach(pkg -> found.add(new ClassKey(pkg, name.toString())));
      }
    }
    return found;
  }

  String qualifiedName() {
    return pkg.isEmpty() ? simpleName : pkg + "." + simpleName;
  }

  // Written out, since a record's own go through method handles, which a new JVM runs slowly.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ClassKey that
        && simpleName.equals(that.simpleName)
        && pkg.equals(that.pkg);
  }

  @Override
  public int hashCode() {
    return 31 * pkg.hashCode() + simpleName.hashCode();
  }

  private static boolean isDotted(Tree name) {
    return name instanceof IdentifierTree
        || (name instanceof MemberSelectTree select && isDotted(select.getExpression()));
  }
}
