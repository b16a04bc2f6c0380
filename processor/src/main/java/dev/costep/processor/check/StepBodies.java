package dev.costep.processor.check;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.StepMethods;
import dev.costep.processor.read.Syntax;
import dev.costep.processor.read.Tag;
import dev.costep.processor.read.Transitions;
import dev.costep.processor.read.Transitions.Transition;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Finds steps that would leave their task waiting for ever, or send it nowhere. */
record StepBodies(Checker checker) {
  void check(TreePath path, ExecutableElement step) {
    MethodTree tree = (MethodTree) path.getLeaf();
    TypeElement owner = Members.ownerOf(step);
    if (tree.getBody() == null || step.getParameters().isEmpty() || !Members.isNameable(owner)) {
      return;
    }
    TreePath body = new TreePath(path, tree.getBody());
    VariableElement continuation = step.getParameters().get(0);
    if (Syntax.usesOf(checker.trees, continuation, body).isEmpty()
        && !Exits.alwaysThrows(body)
        && !checker.isSuppressed(path, Tag.UNUSED_CONTINUATION)) {
      checker.report(
          tree,
          Tag.UNUSED_CONTINUATION,
          "The step %s() never uses %s, so its task would wait for ever. End it with a transition,"
              + " such as %2$s.resume(nextStep) or %2$s.complete().",
          step.getSimpleName(),
          continuation.getSimpleName());
    }
    // An abstract class may go to steps that its subclasses supply.
    if (!owner.getModifiers().contains(Modifier.ABSTRACT)
        && !checker.isSuppressed(path, Tag.UNKNOWN_STEP)) {
      checkTargets(path, owner);
    }
  }

  private void checkTargets(TreePath step, TypeElement owner) {
    Set<Integer> numbers = new TreeSet<>();
    checker
        .stepMethods
        .of(owner)
        .forEach(each -> StepMethods.numberOf(each).ifPresent(numbers::add));
    for (Transition transition : Transitions.of(checker.trees, step)) {
      transition
          .target()
          .filter(target -> !numbers.contains(target))
          .ifPresent(target ->
              checker.report(
                  transition.at(),
                  Tag.UNKNOWN_STEP,
                  "%s has no step %s. Go to one of %s, or add a method marked @Step(%2$s).",
                  owner.getSimpleName(),
                  target,
                  numbers));
    }
  }
}
