package dev.costep.processor.check;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Problem;
import dev.costep.processor.read.StepMethods;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Syntax;
import dev.costep.processor.read.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Runs every check on the attributed classes of one compiler. */
public final class Checker {
  final Trees trees;
  final Elements elements;
  final Types types;
  final StepMethods stepMethods = new StepMethods();
  private final Map<String, TypeMirror> jdkTypes = new HashMap<>();
  private final Map<Element, Boolean> suspendingInterfaces = new HashMap<>();
  private final Map<Tree, Mistake> found = new LinkedHashMap<>();

  /** For the trees of one compiler. */
  public Checker(Trees trees, Elements elements, Types types) {
    this.trees = trees;
    this.elements = elements;
    this.types = types;
  }

  /** The mistakes in a top-level class, in source order. */
  public List<Mistake> check(TreePath topLevel) {
    return check(topLevel, member -> true);
  }

  /** The same for its suspending methods alone, so the other bodies need not be there. */
  public List<Mistake> checkSuspending(TreePath topLevel) {
    return check(topLevel, member -> Suspension.isSuspend(trees.getElement(member)));
  }

  private List<Mistake> check(TreePath topLevel, Predicate<TreePath> isWanted) {
    List<Mistake> mistakes = new ArrayList<>();
    if (!isMachines((TypeElement) trees.getElement(topLevel))) {
      checkClass(topLevel, isWanted, mistakes);
    }
    if (mistakes.isEmpty()) {
      return List.of();
    }
    var unit = topLevel.getCompilationUnit();
    mistakes.sort(
        Comparator.comparingLong(
            mistake -> trees.getSourcePositions().getStartPosition(unit, mistake.at())));
    // Two steps may share a helper, and so its mistake.
    return mistakes.stream().distinct().toList();
  }

  private void checkClass(TreePath type, Predicate<TreePath> isWanted, List<Mistake> mistakes) {
    for (Tree tree : ((ClassTree) type.getLeaf()).getMembers()) {
      TreePath member = new TreePath(type, tree);
      if (tree instanceof ClassTree) {
        checkClass(member, isWanted, mistakes);
        continue;
      }
      if (!isWanted.test(member)) {
        continue;
      }
      try {
        new Placement(this).scan(member, Placement.ORDINARY);
      } catch (RuntimeException crash) {
        report(tree, Problem.crash(trees.getElement(type), crash));
      }
      // Where typing failed, javac's own error is the real one and ours may be an echo.
      if (!found.isEmpty() && !Syntax.isErroneous(trees, member)) {
        mistakes.addAll(found.values());
      }
      found.clear();
    }
  }

  /** The checks that look at one annotated method as a whole. */
  void checkMethod(TreePath path, ExecutableElement method) {
    if (Suspension.isSuspend(method)) {
      List<TreePath> expressions = Syntax.find(path, ExpressionTree.class);
      new Declarations(this).checkSuspending(path, method, expressions);
      new Launches(this).check(path, expressions);
      new Cancellation(this).check(expressions);
    }
    if (Members.has(method, StepMethods.STEP)) {
      new Declarations(this).checkStep(path, method);
      new StepBodies(this).check(path, method);
    }
  }

  /** A class of the JDK. Looking one up searches every module, so the answers are kept. */
  TypeMirror named(String qualifiedName) {
    return jdkTypes.computeIfAbsent(qualifiedName, name -> elements.getTypeElement(name).asType());
  }

  /** Whether the lambda or method reference at {@code function} may suspend. */
  boolean isSuspendingTyped(TreePath function) {
    if (trees.getTypeMirror(function) instanceof DeclaredType type
        && type.getKind() == TypeKind.DECLARED) {
      return suspendingInterfaces.computeIfAbsent(
          type.asElement(), unused -> Suspension.isSuspendingTyped(trees, elements, function));
    }
    return Suspension.isSuspendingTyped(trees, elements, function);
  }

  /** Records a mistake, unless there already is one at this tree. */
  void report(Tree at, Tag tag, String text, Object... values) {
    found.putIfAbsent(at, new Mistake(at, tag.message(text, values)));
  }

  void report(Tree at, Problem problem) {
    found.putIfAbsent(at, new Mistake(at, problem.message()));
  }

  /** Whether a declaration around {@code path} allows this kind of mistake. */
  boolean isSuppressed(TreePath path, Tag tag) {
    for (TreePath around = path; around != null; around = around.getParentPath()) {
      Element declared =
          switch (around.getLeaf().getKind()) {
            case METHOD, VARIABLE, CLASS, INTERFACE, ENUM, RECORD -> trees.getElement(around);
            default -> null;
          };
      var suppressed = declared == null ? null : declared.getAnnotation(SuppressWarnings.class);
      if (suppressed != null && List.of(suppressed.value()).contains(tag.id())) {
        return true;
      }
    }
    return false;
  }

  /** Generated machines make the very calls that users may not. */
  private static boolean isMachines(TypeElement type) {
    return type.getSimpleName().toString().endsWith(Names.STEPS_SUFFIX)
        && ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .flatMap(method -> method.getParameters().stream())
            .anyMatch(parameter ->
                parameter.asType() instanceof DeclaredType declared
                    && Members.isNamed(declared.asElement(), "dev.costep.spi.Carrier"));
  }
}
