package dev.costep.processor.check;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Syntax;
import dev.costep.processor.read.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks each launch against what lies between it and the body that is its scope. */
final class Launches {
  private final Checker checker;
  private final Catches catches;

  /**
   * A call of, or reference to, a method that starts a child.
   *
   * @param between the launch and the trees around it, from the inside out, short of the scope
   */
  private record Launch(Name verb, TreePath path, List<TreePath> between, TreePath scope) {}

  Launches(Checker checker) {
    this.checker = checker;
    this.catches = new Catches(checker);
  }

  void check(TreePath method, List<TreePath> expressions) {
    for (TreePath path : expressions) {
      Tree leaf = path.getLeaf();
      if ((leaf instanceof MethodInvocationTree || leaf instanceof MemberReferenceTree)
          && checker.trees.getElement(path) instanceof ExecutableElement verb
          && startsChild(verb)) {
        Launch launch = launchAt(path, verb, method);
        checkEscape(launch);
        if (leaf instanceof MethodInvocationTree call) {
          checkReturn(launch, method);
          checkResources(launch, call);
          checkCatches(launch, call);
        }
      }
    }
  }

  private static boolean startsChild(ExecutableElement method) {
    return Suspension.isInScope(method)
        && !(method.getReturnType() instanceof DeclaredType result
            && Members.isNamed(result.asElement(), "dev.costep.Scope"));
  }

  private Launch launchAt(TreePath path, ExecutableElement verb, TreePath method) {
    List<TreePath> between = new ArrayList<>();
    TreePath at = path;
    while (!at.getLeaf().equals(method.getLeaf()) && !isScopeFunction(at)) {
      between.add(at);
      at = at.getParentPath();
    }
    return new Launch(verb.getSimpleName(), path, between, at);
  }

  private boolean isScopeFunction(TreePath path) {
    return isFunction(path.getLeaf()) && Suspension.isScopeBody(checker.trees, path);
  }

  private static boolean isFunction(Tree tree) {
    return tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree;
  }

  private void checkReturn(Launch launch, TreePath method) {
    if (isResultOf(launch.path(), method)) {
      checker.report(
          launch.path().getLeaf(),
          Tag.RETURNED_JOB,
          "This method is the scope of its %s(), so it returns only when that job has ended."
              + " Return the result instead and let the caller write %1$s(() -> ...), or start the"
              + " job in a Scope that the caller passes in.",
          launch.verb());
    }
  }

  private void checkEscape(Launch launch) {
    for (TreePath around : launch.between()) {
      Tree leaf = around.getLeaf();
      boolean isAnonymous =
          leaf instanceof ClassTree && around.getParentPath().getLeaf() instanceof NewClassTree;
      if ((isFunction(leaf) && escapes(around, launch.scope()))
          || (isAnonymous && escapes(around.getParentPath(), launch.scope()))) {
        checker.report(
            launch.path().getLeaf(),
            Tag.ESCAPING_LAUNCH,
            "This %s() belongs to the scope around it, but stands in code that is returned or"
                + " stored in a field, and so can run after that scope has ended. Start the job in"
                + " a Scope that lives as long: scope.launch(...).",
            launch.verb());
      }
    }
  }

  private boolean escapes(TreePath closure, TreePath scope) {
    TreePath holder = Syntax.outermostValue(closure).getParentPath();
    return leavesDirectly(closure, scope)
        || (holder.getLeaf() instanceof VariableTree
            && Syntax.usesOf(checker.trees, checker.trees.getElement(holder), scope).stream()
                .anyMatch(use -> leavesDirectly(use, scope)));
  }

  private boolean leavesDirectly(TreePath expression, TreePath scope) {
    TreePath holder = Syntax.outermostValue(expression).getParentPath();
    if (holder.getLeaf() instanceof AssignmentTree assignment) {
      Element target = checker.trees.getElement(new TreePath(holder, assignment.getVariable()));
      return target != null && target.getKind() == ElementKind.FIELD;
    }
    return isResultOf(expression, scope);
  }

  private static boolean isResultOf(TreePath expression, TreePath body) {
    TreePath holder = Syntax.outermostValue(expression).getParentPath();
    if (holder.getLeaf() instanceof ReturnTree) {
      while (!Exits.isBody(holder)) {
        holder = holder.getParentPath();
      }
    }
    return holder.getLeaf().equals(body.getLeaf());
  }

  private void checkResources(Launch launch, MethodInvocationTree call) {
    if (!isDiscarded(launch.path())) {
      return;
    }
    for (TreePath around : launch.between()) {
      if (!Catches.isTried(around)) {
        continue;
      }
      TreePath attempt = around.getParentPath();
      for (Tree tree : ((TryTree) attempt.getLeaf()).getResources()) {
        Element resource = checker.trees.getElement(new TreePath(attempt, tree));
        if (resource != null && isUsedByBlock(resource, launch.path(), call)) {
          checker.report(
              call,
              Tag.RESOURCE_CLOSES_FIRST,
              "This child uses %s, which its try closes before the scope waits for the child. Put"
                  + " coroutineScope(() -> { ... }) inside the try, or open the resource in the"
                  + " child.",
              resource.getSimpleName());
        }
      }
    }
  }

  private boolean isDiscarded(TreePath launch) {
    TreePath holder = launch.getParentPath();
    return holder.getLeaf() instanceof ExpressionStatementTree
        || (holder.getLeaf() instanceof LambdaExpressionTree
            && Suspension.functionalMethod(checker.elements, checker.trees.getTypeMirror(holder))
                .filter(method -> method.getReturnType().getKind() == TypeKind.VOID)
                .isPresent());
  }

  private boolean isUsedByBlock(Element resource, TreePath launch, MethodInvocationTree call) {
    return call.getArguments().stream()
        .map(argument -> Syntax.innermostValue(new TreePath(launch, argument)))
        .filter(argument -> isFunction(argument.getLeaf()))
        .anyMatch(block -> !Syntax.usesOf(checker.trees, resource, block).isEmpty());
  }

  private void checkCatches(Launch launch, MethodInvocationTree call) {
    TreePath select = new TreePath(launch.path(), call.getMethodSelect());
    if (checker.trees.getTypeMirror(select) instanceof ExecutableType inferred) {
      for (TypeMirror thrown : inferred.getThrownTypes()) {
        if (isChecked(thrown)) {
          takerOf(thrown, launch).ifPresent(clause -> reportCatch(clause, launch, thrown));
        }
      }
    }
  }

  private Optional<TreePath> takerOf(TypeMirror thrown, Launch launch) {
    return launch.between().stream()
        .takeWhile(around -> !(around.getLeaf() instanceof ClassTree))
        .filter(Catches::isTried)
        .flatMap(tried ->
            catches
                .first(
                    tried.getParentPath(),
                    type ->
                        catches.isSubtype(thrown, type)
                            || (isChecked(type) && catches.isSubtype(type, thrown)))
                .stream())
        .findFirst();
  }

  private void reportCatch(TreePath clause, Launch launch, TypeMirror thrown) {
    checker.report(
        clause.getLeaf(),
        Tag.CATCH_AROUND_LAUNCH,
        "A child's %s comes out of its scope, not out of %s(), so this catch never sees it. Catch"
            + " it inside the child, or put coroutineScope(() -> { ... }) inside the try.",
        thrown,
        launch.verb());
  }

  private boolean isChecked(TypeMirror type) {
    return !catches.isSubtype(type, checker.named("java.lang.RuntimeException"))
        && !catches.isSubtype(type, checker.named("java.lang.Error"));
  }
}
