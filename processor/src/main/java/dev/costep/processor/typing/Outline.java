package dev.costep.processor.typing;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import dev.costep.processor.read.Syntax;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** A file of the user's compilation, less the parts that the nested compiler has no use for. */
final class Outline {
  /** The members that code can use without naming them. */
  private static final Set<String> IMPLIED = Set.of("close", "iterator");

  private final CompilationUnitTree unit;
  private final String text;
  private final SourcePositions positions;
  private final Map<Tree, Cut> cuts = new HashMap<>();
  private @Nullable Mentions mentions;

  /** Only a replacement that {@code isVital} also goes into the text that keeps its lines. */
  private record Cut(int start, int end, String replacement, boolean isVital) {
    Cut(int start, int end, String replacement) {
      this(start, end, replacement, false);
    }
  }

  /** All of {@code text}, which the user's compiler parsed as {@code unit}. */
  Outline(CompilationUnitTree unit, String text, SourcePositions positions) {
    this.unit = unit;
    this.text = text;
    this.positions = positions;
  }

  /** Puts what the nested compiler can read in the place of the file's module imports. */
  Outline spellingOut(ModuleImports imports) {
    for (ImportTree line : unit.getImports()) {
      if (ModuleImports.is(line)) {
        cuts.put(
            line,
            new Cut(start(line), end(line), cuts.isEmpty() ? imports.spelledOut() : "", true));
      }
    }
    return this;
  }

  /**
   * Leaves suspending methods whole. A body that declares a class stays too, since that decides the
   * binary names of the classes after it.
   */
  Outline withoutOrdinaryBodies() {
    TreePath root = new TreePath(unit);
    forEachMember((owner, member) -> {
      if (member instanceof MethodTree method
          && method.getReturnType() != null
          && !maySuspend(method)
          && Syntax.find(new TreePath(root, method), ClassTree.class).isEmpty()) {
        empty(method.getBody());
      }
    });
    return this;
  }

  /** Constructors keep theirs, without which a call of the superclass's would be missing. */
  Outline withoutBodies() {
    forEachMember((owner, member) -> {
      if (member instanceof MethodTree method && method.getReturnType() != null) {
        empty(method.getBody());
      }
    });
    return this;
  }

  /** For a file that is never attributed: only the signatures that {@code code} might use. */
  Outline withSignaturesFor(Mentions code) {
    Set<Integer> starts = new HashSet<>();
    forEachMember((owner, member) -> {
      if (member instanceof MethodTree method) {
        if (mayUse(code, owner, method)) {
          empty(method.getBody());
        } else {
          cut(method, "", "}", "");
        }
      } else if (member instanceof VariableTree field) {
        // In "Foo a, b;" both declarators start at the type, and only the last ends in ";".
        boolean isAlone = starts.add(start(field)) && text.startsWith(";", end(field) - 1);
        if (isPlainReference(owner, field)) {
          cut(field.getInitializer(), "", "", "null");
          if (isAlone && !code.selects(field.getName())) {
            untype(field);
          }
        }
      } else if (member instanceof BlockTree block) {
        cut(block, "", "}", "");
      }
    });
    return this;
  }

  /** javac reads each class that a file imports by name, and so all that this one imports. */
  Outline withoutUnusedImports() {
    for (ImportTree line : unit.getImports()) {
      if (!cuts.containsKey(line)
          && line.getQualifiedIdentifier() instanceof MemberSelectTree name
          && !name.getIdentifier().contentEquals("*")
          && !mentions().uses(name.getIdentifier())) {
        cut(line, "import", ";", "");
      }
    }
    return this;
  }

  /** The names in what is left of the classes. */
  Mentions mentions() {
    if (mentions == null) {
      mentions = Mentions.in(unit, cuts.keySet());
    }
    return mentions;
  }

  String text() {
    return edited(Cut::replacement);
  }

  /** The text with all that is left on the line where it was. */
  String textInPlace() {
    return edited(
        cut -> (cut.isVital ? cut.replacement : "") + blank(text.substring(cut.start, cut.end)));
  }

  /** Spaces in place of all but the line breaks. */
  static String blank(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      if (characters[i] != '\n' && characters[i] != '\r') {
        characters[i] = ' ';
      }
    }
    return new String(characters);
  }

  private String edited(Function<Cut, String> replacement) {
    StringBuilder outline = new StringBuilder();
    int copied = 0;
    for (Cut cut : cuts.values().stream().sorted(Comparator.comparingInt(Cut::start)).toList()) {
      if (cut.start >= copied) {
        outline.append(text, copied, cut.start).append(replacement.apply(cut));
        copied = cut.end;
      }
    }
    return outline.append(text, copied, text.length()).toString();
  }

  private static boolean mayUse(Mentions code, ClassTree owner, MethodTree method) {
    if (method.getReturnType() == null) {
      return code.uses(owner.getSimpleName()) || code.selects(owner.getSimpleName());
    }

    // Which method a lambda implements depends on all the instance methods of its interface.
    return code.selects(method.getName())
        || IMPLIED.contains(method.getName().toString())
        || (owner.getKind() == Tree.Kind.INTERFACE
            && !method.getModifiers().getFlags().contains(Modifier.STATIC));
  }

  /** Neither a constant, which other constants may need, nor one that the compiler declares. */
  private static boolean isPlainReference(ClassTree owner, VariableTree field) {
    return owner.getKind() != Tree.Kind.ENUM
        && owner.getKind() != Tree.Kind.RECORD
        && !(field.getType() instanceof PrimitiveTypeTree)
        && !(field.getType() instanceof AnnotatedTypeTree)
        && !Syntax.endsIn(field.getType(), "String");
  }

  private static boolean maySuspend(MethodTree method) {
    return method.getModifiers().getAnnotations().stream()
        .anyMatch(annotation -> Syntax.endsIn(annotation.getAnnotationType(), "Suspend"));
  }

  /** The field stays, or the initializer of a constant might take another one for it. */
  private void untype(VariableTree field) {
    String declarator = "boolean[] " + field.getName() + " = null;";
    cuts.put(field.getType(), new Cut(start(field.getType()), end(field), declarator));
  }

  private void empty(@Nullable BlockTree body) {
    if (body != null && cut(body, "{", "}", "")) {
      cuts.computeIfPresent(body, (same, whole) -> new Cut(whole.start + 1, whole.end - 1, ""));
    }
  }

  /** Says whether the tree is in the text, as one that another processor added is not. */
  private boolean cut(@Nullable Tree tree, String first, String last, String replacement) {
    if (tree == null) {
      return false;
    }
    int start = start(tree);
    int end = end(tree);
    boolean found =
        start < end && text.startsWith(first, start) && text.startsWith(last, end - last.length());
    if (found) {
      cuts.put(tree, new Cut(start, end, replacement));
    }
    return found;
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  private void forEachMember(BiConsumer<ClassTree, Tree> action) {
    for (ClassTree type : Syntax.classesIn(unit.getTypeDecls())) {
      type.getMembers().forEach(member -> action.accept(type, member));
    }
  }
}
