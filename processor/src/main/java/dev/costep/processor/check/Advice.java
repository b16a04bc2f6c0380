package dev.costep.processor.check;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.StepMethods;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Tag;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;

/** Words the error for one misplaced call or method reference. */
record Advice(Checker checker, TreePath use, ExecutableElement method) {
  private static final int LONGEST_ARGUMENT = 30;

  void report(Tag tag) {
    checker.report(use.getLeaf(), tag, "%s() %s", method.getSimpleName(), explain(tag));
  }

  private String explain(Tag tag) {
    return switch (tag) {
      case CALL_FROM_ORDINARY_CODE -> "suspends, so ordinary code cannot call it. " + howToRunIt();
      case LAMBDA_IN_ORDINARY_CODE ->
          "suspends, which a lambda or method reference may do only within a @Suspend method. Mark"
              + " the enclosing method @Suspend, or use a task in place of the lambda: "
              + factoryCall()
              + ", or that of a @Suspend method that holds the lambda's code.";
      case NEEDS_COROUTINE ->
          "needs a running coroutine, and this is ordinary code. Mark the enclosing method @Suspend"
              + (Suspension.isInScope(method)
                  ? ", or start a task on a Scope or Dispatcher: scope.launch(FooTasks.work())."
                  : ", or have the suspending caller make this call.");
      case WAIT_IN_SYNCHRONIZED ->
          "suspends, and a monitor cannot be held across a wait. Move the call out of the"
              + " synchronized code, or use dev.costep.sync.Mutex.";
      case WAIT_IN_GUARD ->
          "suspends, which a switch guard cannot do. Make the call before the switch, or test it"
              + " inside the arm.";
      case WAIT_IN_ORDINARY_LAMBDA ->
          "suspends, but this lambda or method reference implements a method that is not @Suspend."
              + " Use a loop, or an interface whose method is @Suspend, such as SuspendConsumer.";
      default ->
          "suspends, which code in a local or anonymous class cannot do. Use a lambda of a"
              + " suspending interface, or a @Suspend method of a named class.";
    };
  }

  private String howToRunIt() {
    String visible =
        method.getModifiers().contains(Modifier.PRIVATE)
            ? "make " + method.getSimpleName() + "() non-private and "
            : "";
    TreePath caller = use;
    while (caller != null && !(caller.getLeaf() instanceof MethodTree)) {
      caller = caller.getParentPath();
    }
    if (caller != null
        && checker.trees.getElement(caller) instanceof ExecutableElement step
        && Members.has(step, StepMethods.STEP)
        && !step.getParameters().isEmpty()) {
      Name continuation = step.getParameters().get(0).getSimpleName();
      return "In a step, %sawait its task: %s.await(%s, nextStep)."
          .formatted(visible, continuation, factoryCall());
    }
    return "Mark the calling method @Suspend, or %srun its task: runBlocking(%s) or scope.launch(%2$s)."
        .formatted(visible, factoryCall());
  }

  private String factoryCall() {
    List<String> arguments = new ArrayList<>();
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      arguments.add(receiver());
    }
    if (use.getLeaf() instanceof MethodInvocationTree call) {
      call.getArguments().forEach(argument -> arguments.add(brief(argument)));
    } else {
      method.getParameters().forEach(name -> arguments.add(name.getSimpleName().toString()));
    }
    return "%s.%s(%s)"
        .formatted(
            Names.tasks(Members.ownerOf(method)),
            method.getSimpleName(),
            String.join(", ", arguments));
  }

  private String receiver() {
    Tree leaf = use.getLeaf();
    if (leaf instanceof MemberReferenceTree reference) {
      return brief(reference.getQualifierExpression());
    }
    return ((MethodInvocationTree) leaf).getMethodSelect() instanceof MemberSelectTree select
        ? brief(select.getExpression())
        : "this";
  }

  private static String brief(ExpressionTree expression) {
    String text = expression.toString();
    return text.length() > LONGEST_ARGUMENT || text.contains("\n") ? "..." : text;
  }
}
