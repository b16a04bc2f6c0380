package dev.costep.processor.check;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.StepMethods;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Tag;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Checks each class once the user's own compiler has typed it. This is the only place that reports
 * mistakes in bodies, suspending or ordinary, so each is reported once.
 */
public final class CheckListener implements TaskListener {
  private static final Set<JavacTask> WATCHED =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private final JavacTask task;
  private @Nullable Checker checker;
  private boolean roundsSkipped;
  private boolean saidNotEnabled;

  private CheckListener(JavacTask task) {
    this.task = task;
  }

  /** Has {@code task} checked, unless this class loader's copy of Costep already does that. */
  public static void addOnce(JavacTask task) {
    if (WATCHED.add(task)) {
      task.addTaskListener(new CheckListener(task));
    }
  }

  @Override
  public void started(TaskEvent event) {
    // javac sets up the processors, but runs no round after an error such as a duplicate method.
    if (event.getKind() == TaskEvent.Kind.ANNOTATION_PROCESSING) {
      roundsSkipped = true;
    } else if (event.getKind() == TaskEvent.Kind.ANNOTATION_PROCESSING_ROUND) {
      roundsSkipped = false;
    }
    // Before attribution, so that the cause comes ahead of javac's "cannot find symbol FooTasks".
    if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
      for (TypeElement type : Members.withMemberClasses(event.getTypeElement())) {
        checkGenerated(type, Suspension.SUSPEND, Names::steps, event);
        if (!type.getModifiers().contains(Modifier.ABSTRACT)) {
          checkGenerated(type, StepMethods.STEP, Names::task, event);
        }
      }
    }
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() != TaskEvent.Kind.ANALYZE || event.getTypeElement() == null) {
      return;
    }
    if (checker == null) {
      checker = new Checker(Trees.instance(task), task.getElements(), task.getTypes());
    }
    Trees trees = checker.trees;
    CompilationUnitTree unit = event.getCompilationUnit();
    for (Tree declaration : unit.getTypeDecls()) {
      TreePath path = new TreePath(new TreePath(unit), declaration);
      if (event.getTypeElement().equals(trees.getElement(path))) {
        for (Mistake mistake : checker.check(path)) {
          trees.printMessage(Diagnostic.Kind.ERROR, mistake.message(), mistake.at(), unit);
        }
      }
    }
  }

  private void checkGenerated(
      TypeElement type,
      String annotation,
      Function<TypeElement, String> generated,
      TaskEvent event) {
    List<ExecutableElement> methods = Members.methodsWith(type, annotation);
    if (saidNotEnabled
        || roundsSkipped
        || methods.isEmpty()
        || !Members.isNameable(type)
        || Members.findBeside(task.getElements(), type, generated.apply(type)) != null) {
      return;
    }
    saidNotEnabled = true;
    Trees trees = Trees.instance(task);
    String message =
        Tag.PROCESSOR_NOT_ENABLED.message(
            "Costep's processor is on the path but did not see %s, so %s was not written. Remove"
                + " -proc:none. From JDK 23, put costep-processor on the processor path or add"
                + " -proc:full. If processors are listed by name, add"
                + " dev.costep.processor.CostepProcessor. List Costep ahead of any processor that"
                + " claims every annotation, and name this file on javac's command line.",
            type.getSimpleName(), generated.apply(type));
    trees.printMessage(
        Diagnostic.Kind.ERROR, message, trees.getTree(methods.get(0)), event.getCompilationUnit());
  }
}
