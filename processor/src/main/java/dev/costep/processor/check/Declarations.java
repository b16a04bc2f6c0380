package dev.costep.processor.check;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.util.TreePath;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Problem;
import dev.costep.processor.read.StepMethods;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Tag;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Finds annotated methods for which no code can be generated. Local classes show only here. */
record Declarations(Checker checker) {
  private static final Set<String> REWRITES_BODY =
      Set.of(
          "lombok.Cleanup",
          "lombok.Synchronized",
          "lombok.Locked",
          "lombok.Locked.Read",
          "lombok.Locked.Write");

  void checkSuspending(TreePath path, ExecutableElement method, List<TreePath> expressions) {
    TypeElement owner = Members.ownerOf(method);
    if (!Members.isNameable(owner)) {
      checker.report(path.getLeaf(), Problem.hidden(method, "@Suspend"));
      return;
    }
    for (TreePath each : expressions) {
      if (each.getLeaf() instanceof AnnotationTree && !isInLocalClass(each, path)) {
        checkLombok(each);
      }
    }
    plainOverridden(method)
        .ifPresent(plain ->
            checker.report(
                path.getLeaf(),
                Tag.PLAIN_OVERRIDDEN,
                "%s() is @Suspend, but overrides a method of %s that is not, whose callers"
                    + " cannot wait. Mark that method @Suspend too, or give this one another"
                    + " name.",
                method.getSimpleName(),
                Members.ownerOf(plain).getSimpleName()));
  }

  /** The rounds report a private member class, since they do so under any compiler. */
  void checkStep(TreePath path, ExecutableElement method) {
    TypeElement owner = Members.ownerOf(method);
    if (Members.isLocal(owner)
        && Members.methodsWith(owner, StepMethods.STEP).indexOf(method) == 0) {
      checker.report(path.getLeaf(), Problem.hidden(method, "@Step"));
    }
  }

  /** Such a class runs as javac compiles it, whatever Lombok does to it. */
  private static boolean isInLocalClass(TreePath part, TreePath method) {
    return !part.getLeaf().equals(method.getLeaf())
        && (part.getLeaf() instanceof ClassTree || isInLocalClass(part.getParentPath(), method));
  }

  private void checkLombok(TreePath path) {
    String name = String.valueOf(checker.trees.getTypeMirror(path));
    if (REWRITES_BODY.contains(name)) {
      checker.report(
          path.getLeaf(),
          Tag.CANNOT_GENERATE,
          "@%s rewrites this method's body, which Costep must read as it is written. Write the"
              + " try or the locking out.",
          name);
    }
  }

  /** A plain override in between is legal, so it is the first declaration that counts. */
  private Optional<ExecutableElement> plainOverridden(ExecutableElement method) {
    List<ExecutableElement> overridden = Members.overriddenBy(checker.elements, method);
    return overridden.isEmpty() || overridden.stream().anyMatch(Suspension::isSuspend)
        ? Optional.empty()
        : Optional.of(overridden.get(0));
  }
}
