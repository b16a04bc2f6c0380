package dev.costep.processor.check;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Tag;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Finds waits, and calls that need a coroutine, in places where they cannot work. */
final class Placement extends TreePathScanner<@Nullable Void, Placement.Place> {
  static final Place ORDINARY = new Place(false, null);

  /**
   * What holds at some point of the code.
   *
   * @param inCoroutine whether it lies within a {@code @Suspend} method, at any depth
   * @param barrier the construct that forbids a wait here, or takes the blame in ordinary code
   */
  record Place(boolean inCoroutine, @Nullable Barrier barrier) {
    Place behind(Tag tag) {
      return new Place(inCoroutine, new Barrier(tag));
    }

    Place alsoBehind(Tag tag) {
      return inCoroutine && barrier == null ? behind(tag) : this;
    }
  }

  /** A construct that is one mistake, however many waits it holds. */
  static final class Barrier {
    private final Tag tag;
    private boolean reported;

    Barrier(Tag tag) {
      this.tag = tag;
    }
  }

  private static final Place SUSPENDING = new Place(true, null);

  private final Checker checker;

  Placement(Checker checker) {
    this.checker = checker;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, Place place) {
    if (tree == null || tree instanceof IdentifierTree || tree instanceof LiteralTree) {
      return null;
    }
    // Guards have no accessor in the API of Java 17, but are the only labels that can hold a call.
    boolean isLabel =
        getCurrentPath().getLeaf() instanceof CaseTree arm
            && !(tree instanceof StatementTree)
            && !tree.equals(arm.getBody());
    return super.scan(tree, isLabel ? place.alsoBehind(Tag.WAIT_IN_GUARD) : place);
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, Place place) {
    Element type = current();
    boolean captures =
        type != null
            && type.getKind() == ElementKind.CLASS
            && !type.getModifiers().contains(Modifier.STATIC);
    return super.visitClass(
        tree, place.inCoroutine && captures ? place.behind(Tag.WAIT_IN_LOCAL_CLASS) : ORDINARY);
  }

  @Override
  public @Nullable Void visitMethod(MethodTree tree, Place place) {
    if (!(current() instanceof ExecutableElement method)) {
      return null;
    }
    checker.checkMethod(getCurrentPath(), method);
    Place inside = place.inCoroutine ? place.behind(Tag.WAIT_IN_LOCAL_CLASS) : ORDINARY;
    if (Suspension.isSuspend(method)) {
      boolean locks = method.getModifiers().contains(Modifier.SYNCHRONIZED);
      inside = locks ? SUSPENDING.behind(Tag.WAIT_IN_SYNCHRONIZED) : SUSPENDING;
    }
    return scan(tree.getBody(), inside);
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, Place place) {
    return scan(tree.getInitializer(), place);
  }

  @Override
  public @Nullable Void visitSynchronized(SynchronizedTree tree, Place place) {
    scan(tree.getExpression(), place);
    return scan(tree.getBlock(), place.alsoBehind(Tag.WAIT_IN_SYNCHRONIZED));
  }

  @Override
  public @Nullable Void visitLambdaExpression(LambdaExpressionTree tree, Place place) {
    return scan(tree.getBody(), insideFunction(place));
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, Place place) {
    if (current() instanceof ExecutableElement method && isSpecial(method)) {
      checkUse(method, insideFunction(place));
    }
    return super.visitMemberReference(tree, place);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, Place place) {
    Place arguments = place;
    if (current() instanceof ExecutableElement method && isSpecial(method)) {
      checkUse(method, place);
      if (!place.inCoroutine && place.barrier == null) {
        // Once the call is in suspending code, so are its arguments.
        Barrier call = new Barrier(Tag.CALL_FROM_ORDINARY_CODE);
        call.reported = true;
        arguments = new Place(false, call);
      }
    }
    return super.visitMethodInvocation(tree, arguments);
  }

  private Place insideFunction(Place place) {
    if (!place.inCoroutine) {
      return place.barrier == null ? place.behind(Tag.LAMBDA_IN_ORDINARY_CODE) : place;
    }
    return checker.isSuspendingTyped(getCurrentPath())
        ? SUSPENDING
        : place.behind(Tag.WAIT_IN_ORDINARY_LAMBDA);
  }

  private static boolean isSpecial(ExecutableElement method) {
    return !method.getAnnotationMirrors().isEmpty()
        && (Suspension.isSuspend(method)
            || Suspension.isInScope(method)
            || Suspension.isInCoroutine(method));
  }

  private void checkUse(ExecutableElement method, Place place) {
    boolean waits = Suspension.isSuspend(method);
    Barrier barrier = place.barrier;
    if (place.inCoroutine && (barrier == null || !waits)) {
      return;
    }
    Tag tag = barrier == null ? Tag.CALL_FROM_ORDINARY_CODE : barrier.tag;
    if (barrier != null) {
      if (barrier.reported) {
        return;
      }
      barrier.reported = true;
    }
    new Advice(checker, getCurrentPath(), method).report(waits ? tag : Tag.NEEDS_COROUTINE);
  }

  private @Nullable Element current() {
    return checker.trees.getElement(getCurrentPath());
  }
}
