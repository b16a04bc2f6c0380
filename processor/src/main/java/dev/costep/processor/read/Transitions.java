package dev.costep.processor.read;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** The transitions that a step's body makes, there or in the methods of its class that it calls. */
public final class Transitions {
  private static final Set<String> ENDINGS = Set.of("complete", "cancel");

  /**
   * One way on from a step.
   *
   * @param verb the method of {@code Continuation}
   * @param target the next step, if that is a constant
   */
  public record Transition(String verb, Tree at, Optional<Integer> target) {
    /** Whether the task ends here. */
    public boolean isEnding() {
      return ENDINGS.contains(verb);
    }
  }

  private final Trees trees;
  private final List<Transition> found = new ArrayList<>();
  private final Set<Element> followed = new HashSet<>();

  private Transitions(Trees trees) {
    this.trees = trees;
  }

  /** The transitions of the attributed step at {@code method}. */
  public static List<Transition> of(Trees trees, TreePath method) {
    Transitions transitions = new Transitions(trees);
    var step = (ExecutableElement) trees.getElement(method);
    transitions.follow(method, step.getParameters().get(0));
    return transitions.found;
  }

  private void follow(TreePath method, VariableElement continuation) {
    if (!followed.add(continuation)) {
      return;
    }
    for (TreePath use : Syntax.usesOf(trees, continuation, method)) {
      TreePath parent = use.getParentPath();
      if (parent.getLeaf() instanceof MemberSelectTree) {
        addCall(parent.getParentPath());
      } else if (parent.getLeaf() instanceof MemberReferenceTree reference) {
        addEnding(reference.getName().toString(), reference);
      } else if (parent.getLeaf() instanceof MethodInvocationTree call
          && trees.getElement(parent) instanceof ExecutableElement helper
          && Members.parentOf(helper).equals(Members.parentOf(trees.getElement(method)))) {
        int index = call.getArguments().indexOf(use.getLeaf());
        TreePath body = trees.getPath(helper);
        if (body != null && index >= 0 && index < helper.getParameters().size()) {
          follow(body, helper.getParameters().get(index));
        }
      }
    }
  }

  private void addCall(TreePath path) {
    if (!(path.getLeaf() instanceof MethodInvocationTree call)
        || !(trees.getElement(path) instanceof ExecutableElement verb)
        || !Members.isNamed(Members.parentOf(verb), StepMethods.CONTINUATION)) {
      return;
    }
    String name = verb.getSimpleName().toString();
    addEnding(name, call);
    for (int i = 0; i < verb.getParameters().size(); i++) {
      // The only int that any transition takes is the next step.
      if (verb.getParameters().get(i).asType().getKind() == TypeKind.INT) {
        addTargets(name, new TreePath(path, call.getArguments().get(i)));
      }
    }
  }

  private void addEnding(String verb, Tree at) {
    if (ENDINGS.contains(verb)) {
      found.add(new Transition(verb, at, Optional.empty()));
    }
  }

  private void addTargets(String verb, TreePath argument) {
    TreePath value = Syntax.innermostValue(argument);
    if (value.getLeaf() instanceof ConditionalExpressionTree choice) {
      addTargets(verb, new TreePath(value, choice.getTrueExpression()));
      addTargets(verb, new TreePath(value, choice.getFalseExpression()));
    } else {
      found.add(new Transition(verb, value.getLeaf(), constant(value)));
    }
  }

  private Optional<Integer> constant(TreePath expression) {
    TreePath path = Syntax.innermostValue(expression);
    Tree tree = path.getLeaf();
    if (tree instanceof LiteralTree literal) {
      return asInt(literal.getValue());
    } else if ((tree instanceof IdentifierTree || tree instanceof MemberSelectTree)
        && trees.getElement(path) instanceof VariableElement variable) {
      return asInt(variable.getConstantValue());
    } else if (tree instanceof UnaryTree unary && tree.getKind() == Tree.Kind.UNARY_MINUS) {
      return constant(new TreePath(path, unary.getExpression())).map(value -> -value);
    } else if (tree instanceof BinaryTree sum
        && (tree.getKind() == Tree.Kind.PLUS || tree.getKind() == Tree.Kind.MINUS)) {
      int sign = tree.getKind() == Tree.Kind.PLUS ? 1 : -1;
      return constant(new TreePath(path, sum.getLeftOperand()))
          .flatMap(left ->
              constant(new TreePath(path, sum.getRightOperand()))
                  .map(right -> left + sign * right));
    }
    return Optional.empty();
  }

  private static Optional<Integer> asInt(@Nullable Object value) {
    if (value instanceof Character letter) {
      return Optional.of((int) letter);
    }
    return value instanceof Number number ? Optional.of(number.intValue()) : Optional.empty();
  }
}
