package dev.costep.processor.typing;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.costep.processor.read.Syntax;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** The names in some code, by what they can refer to. They belong to the user's compiler. */
final class Mentions {
  private final Set<Name> simple = new HashSet<>();
  private final Set<Name> selected = new HashSet<>();
  private final Set<Name> opened = new HashSet<>();

  /** Those of a file, apart from the trees that are {@code left} out. */
  static Mentions in(CompilationUnitTree unit, Set<Tree> left) {
    Mentions mentions = new Mentions();
    mentions.new Collector(left).scan(unit.getTypeDecls(), null);
    Syntax.importedWithStar(unit).forEach(mentions::open);
    for (ImportTree line : unit.getImports()) {
      if (line.isStatic()
          && line.getQualifiedIdentifier() instanceof MemberSelectTree name
          && mentions.uses(name.getIdentifier())) {
        mentions.selected.add(name.getIdentifier());
      }
    }
    return mentions;
  }

  void addAll(Mentions others) {
    simple.addAll(others.simple);
    selected.addAll(others.selected);
  }

  /** Whether the name stands alone somewhere. */
  boolean uses(Name name) {
    return simple.contains(name);
  }

  /** The names that stand alone somewhere. */
  Set<Name> used() {
    return simple;
  }

  /** Whether the name follows a dot or a double colon somewhere. */
  boolean selects(Name name) {
    return selected.contains(name);
  }

  /** The classes whose members are in scope without a dot: supertypes, and static imports. */
  Set<Name> opened() {
    return opened;
  }

  private void open(@Nullable Tree type) {
    if (type instanceof IdentifierTree name) {
      opened.add(name.getName());
    } else if (type instanceof MemberSelectTree name) {
      opened.add(name.getIdentifier());
    } else if (type instanceof ParameterizedTypeTree generic) {
      open(generic.getType());
    } else if (type instanceof AnnotatedTypeTree annotated) {
      open(annotated.getUnderlyingType());
    }
  }

  private final class Collector extends TreeScanner<@Nullable Void, @Nullable Void> {
    private final Set<Tree> left;

    Collector(Set<Tree> left) {
      this.left = left;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
      if (tree == null || left.contains(tree)) {
        return null;
      }
      if (tree instanceof IdentifierTree name) {
        simple.add(name.getName());
      } else if (tree instanceof MemberSelectTree select) {
        selected.add(select.getIdentifier());
      } else if (tree instanceof MemberReferenceTree reference) {
        selected.add(reference.getName());
      } else if (tree instanceof NewClassTree creation && creation.getClassBody() != null) {
        open(creation.getIdentifier());
      } else if (tree instanceof ClassTree type) {
        open(type.getExtendsClause());
        type.getImplementsClause().forEach(Mentions.this::open);
      }
      return super.scan(tree, null);
    }
  }
}
