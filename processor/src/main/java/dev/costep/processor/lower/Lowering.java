package dev.costep.processor.lower;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.costep.processor.model.StepsClass;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.TypedClass;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javax.lang.model.element.ExecutableElement;

/** Lowers the suspending methods of one class. */
public final class Lowering {
  /** Lowering takes more stack for each level of a tree than javac, and must go as deep. */
  private static final long STACK_BYTES = 256L << 20;

  private Lowering() {}

  /**
   * The model of the class that holds their machines.
   *
   * @throws LoweringException if a method is past a limit, or lowering it fails
   */
  public static StepsClass lower(TypedClass typed) {
    try {
      return CompletableFuture.supplyAsync(() -> lowerAll(typed), work -> newThread(work).start())
          .join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof LoweringException refusal ? refusal : e;
    }
  }

  /** A thread with the stack for any tree that javac accepts. */
  public static Thread newThread(Runnable work) {
    return new Thread(null, work, "costep-lowering", STACK_BYTES);
  }

  private static StepsClass lowerAll(TypedClass typed) {
    Unit unit = new Unit(typed);
    List<Variables> variables = new ArrayList<>();
    for (Tree member : ((ClassTree) typed.path().getLeaf()).getMembers()) {
      TreePath path = new TreePath(typed.path(), member);
      if (member instanceof MethodTree
          && typed.trees().getElement(path) instanceof ExecutableElement method
          && Suspension.isSuspend(method)) {
        variables.add(lower(unit, path, method));
      }
    }
    variables.forEach(Variables::avoidQualifiers);
    unit.dispatch.type().ifPresent(unit.members::add);
    unit.members.addAll(unit.handles.members());
    return new StepsClass(
        unit.steps,
        unit.ownerName(),
        unit.source.fileName(),
        unit.sourceMap,
        unit.shadowed(),
        unit.members);
  }

  private static Variables lower(Unit unit, TreePath path, ExecutableElement method) {
    try {
      Body body = new Body(unit, path);
      Machines.checkWaits(body);
      new Entries(body).write();
      return body.variables;
    } catch (LoweringException refusal) {
      throw refusal;
    } catch (RuntimeException | StackOverflowError fault) {
      throw new LoweringException(method, fault);
    }
  }
}
