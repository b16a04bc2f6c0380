package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Works out what lambdas and local classes take from the code around them.
 *
 * <p>Whatever can be captured is known by a tree: a variable by its declaration, {@code this} by
 * its class, and a scope by the body that owns it. A local class may be used in any step, so it
 * moves out of the method, into a holder whose fields are what it captures.
 */
final class Closures {
  private final Unit unit;
  private final TreeIndex index;
  private final Cuts cuts;
  private final Originals originals;
  final Enclosing enclosing;
  private final Set<Tree> moved = new HashSet<>();
  private final Map<Tree, Set<Tree>> uses = new HashMap<>();
  private final Map<Tree, Set<Tree>> captures = new HashMap<>();

  Closures(Unit unit, TreeIndex index, Cuts cuts) {
    this.unit = unit;
    this.index = index;
    this.cuts = cuts;
    enclosing = new Enclosing(unit, index);
    originals = new Originals(unit, index);
    if (!index.classes().isEmpty()) {
      index.all().forEach(this::findMoved);
      moved.removeIf(each -> isOriginal(index.element(each)));
    }
    List<Tree> creations = new ArrayList<>();
    for (Tree tree : index.all()) {
      if (tree instanceof ExpressionTree) {
        findUses(tree);
        if (created(tree) != null) {
          creations.add(tree);
        }
      }
    }
    boolean grew = true;
    while (grew) {
      grew = false;
      for (Tree site : creations) {
        grew |= useWhatCreationNeeds(site);
      }
    }
  }

  /** An anonymous class stays where it is unless something elsewhere has to name it. */
  private void findMoved(Tree tree) {
    if (cuts.isLifted(tree)) {
      moveAround(tree);
    } else if (tree instanceof ClassTree named && !named.getSimpleName().isEmpty()) {
      if (!(index.parent(tree) instanceof ClassTree)) {
        moved.add(tree);
      }
      moveAround(tree);
    } else if (Reach.qualifier(tree) != null
        && !index.isTypeName(tree)
        && !Syntax.endsIn(tree, "class")
        && index.declaration(index.element(tree).getEnclosingElement()) instanceof ClassTree owner
        && isAnonymous(owner)
        && !(tree instanceof MemberSelectTree select
            && Syntax.endsIn(select.getExpression(), "this"))) {
      moved.add(owner);
      moveAround(owner);
    }
  }

  private void moveAround(Tree tree) {
    for (Tree around : index.ancestors(tree)) {
      if (around instanceof ClassTree type && isAnonymous(type)) {
        moved.add(around);
      }
    }
  }

  private boolean isAnonymous(ClassTree type) {
    TypeElement element = (TypeElement) index.element(type);
    return element.getNestingKind() == NestingKind.ANONYMOUS
        && Mirrors.classOf(Mirrors.baseOf(element)).getKind() != ElementKind.ENUM;
  }

  private void findUses(Tree tree) {
    VariableTree variable = index.variable(tree);
    if (variable != null) {
      if (((VariableElement) index.element(tree)).getConstantValue() == null) {
        use(tree, variable);
      }
    } else if (isReceiverKeyword(tree)) {
      use(tree, key(enclosing.classOfKeyword(tree)));
    } else if (tree instanceof IdentifierTree
        && isInstanceMember(index.findElement(tree))
        && !isAnnotationName(tree)) {
      use(tree, key(requireNonNull(enclosing.enclosingWith(tree, index.element(tree)))));
    } else if ((tree instanceof MethodInvocationTree || tree instanceof MemberReferenceTree)
        && Suspension.isInScope(index.findElement(tree))
        && !cuts.scopeOf(tree).equals(tree)) {
      use(tree, cuts.scopeOf(tree));
    }
  }

  /** Whether {@code tree} is {@code this} or {@code super} as a value, not as a constructor. */
  boolean isReceiverKeyword(Tree tree) {
    return (Syntax.endsIn(tree, "this") || Syntax.endsIn(tree, "super"))
        && !(index.parent(tree) instanceof MethodInvocationTree call
            && call.getMethodSelect().equals(tree));
  }

  /** Whether {@code tree} is the name of an annotation's element. */
  boolean isAnnotationName(Tree tree) {
    return index.parent(tree) instanceof AssignmentTree pair
        && pair.getVariable().equals(tree)
        && index.parent(pair) instanceof AnnotationTree;
  }

  private static boolean isInstanceMember(@Nullable Element element) {
    return element != null
        && (element.getKind() == ElementKind.FIELD || element.getKind() == ElementKind.METHOD)
        && !Mirrors.isStatic(element);
  }

  /** The class whose constructor {@code tree} calls, if it calls one for a new or a super. */
  private @Nullable TypeElement created(Tree tree) {
    boolean creates =
        tree instanceof NewClassTree
            || (tree instanceof MemberReferenceTree reference
                && reference.getMode() == MemberReferenceTree.ReferenceMode.NEW
                && index.type(reference.getQualifierExpression()).getKind() != TypeKind.ARRAY)
            || (tree instanceof MethodInvocationTree call
                && Syntax.endsIn(call.getMethodSelect(), "super"));
    return creates && index.findElement(tree) instanceof ExecutableElement constructor
        ? Mirrors.ownerOf(constructor)
        : null;
  }

  private boolean useWhatCreationNeeds(Tree site) {
    TypeElement type = requireNonNull(created(site));
    boolean grew = false;
    if (isMoved(type) || isCreatedWithCaptures(type)) {
      if (isOriginal(type) && hasOuter(type)) {
        grew = use(site, unit.tree);
      }
      for (Tree key : List.copyOf(captured(requireNonNull(index.declaration(type))))) {
        grew |= use(site, key);
      }
    } else if (Mirrors.isInner(type) && !givesOuter(site)) {
      TypeElement outer = enclosing.outerFor(site, type);
      grew = outer != null && use(site, key(outer));
    }
    return grew;
  }

  private static boolean givesOuter(Tree site) {
    return site instanceof NewClassTree creation
        ? creation.getEnclosingExpression() != null
        : site instanceof MethodInvocationTree call
            && call.getMethodSelect() instanceof MemberSelectTree;
  }

  private boolean use(Tree site, Tree key) {
    if (!uses.computeIfAbsent(site, unused -> new LinkedHashSet<>()).add(key)) {
      return false;
    }
    Tree home = key instanceof VariableTree ? index.closureOf(key) : key;
    for (Tree at = index.closureOf(site); !at.equals(home); at = index.closureOf(at)) {
      captures.computeIfAbsent(at, unused -> new LinkedHashSet<>()).add(key);
    }
    return true;
  }

  /** What the code at {@code site} itself reads, its subtrees apart. */
  Set<Tree> usedAt(Tree site) {
    return uses.getOrDefault(site, Set.of());
  }

  /** What a lambda or class takes from outside. */
  Set<Tree> captured(Tree closure) {
    return captures.getOrDefault(closure, Set.of());
  }

  /** Whether generated code uses the compiler's class for this one; see {@link Originals}. */
  boolean isOriginal(Element type) {
    return originals.contains(type);
  }

  /** Whether this is an original whose constructors take what it captures. */
  boolean isCreatedWithCaptures(TypeElement type) {
    return isOriginal(type) && type.getNestingKind() != NestingKind.MEMBER;
  }

  /** Whether an original is declared where there is an instance of the user's class. */
  boolean hasOuter(TypeElement original) {
    return !Mirrors.isStatic(index.element(index.all().get(0)))
        && original.getKind() == ElementKind.CLASS
        && index
            .enclosing(requireNonNull(index.declaration(original)), ClassTree.class::isInstance)
            .equals(unit.tree);
  }

  /** Whether this class is declared in the method, and declared again in generated code. */
  boolean isCopied(@Nullable Element type) {
    return type != null && index.declaration(type) != null && !isOriginal(type);
  }

  /** Whether this local or anonymous class moves to a holder. */
  boolean isMoved(TypeElement type) {
    return moved.contains(index.declaration(type));
  }

  /**
   * What stands for {@code type.this}. The classes around the method are reached through its own.
   */
  Tree key(TypeElement type) {
    return Objects.requireNonNullElse(index.declaration(type), unit.tree);
  }

  /** Whether the code at {@code site} will still be inside the body of the local class. */
  boolean staysInside(Tree site, @Nullable TypeElement type) {
    Tree body = index.declaration(type);
    return body != null
        && index
            .enclosing(
                site, each -> each.equals(body) || moved.contains(each) || cuts.isLifted(each))
            .equals(body);
  }
}
