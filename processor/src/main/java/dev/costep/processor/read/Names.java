package dev.costep.processor.read;

import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** The names of generated classes. Each lies in the package of the class that it serves. */
public final class Names {
  /** Ends the name of every class that {@link #steps} names. */
  public static final String STEPS_SUFFIX = "_Steps";

  private Names() {}

  /** The task of a step class: {@code Outer_InnerTask}. */
  public static String task(TypeElement type) {
    return flat(type) + "Task";
  }

  /** The factories of a class's suspending methods: {@code Outer_InnerTasks}. */
  public static String tasks(TypeElement type) {
    return flat(type) + "Tasks";
  }

  /** The machines of a class's suspending methods: {@code Outer_Inner_Steps}. */
  public static String steps(TypeElement type) {
    return flat(type) + STEPS_SUFFIX;
  }

  /** The method of the {@link #steps} class that builds the task for {@code method}. */
  public static String taskMethod(ExecutableElement method) {
    return method.getSimpleName() + "$task";
  }

  /** The name of the element's package, which is empty for the unnamed package. */
  public static String packageOf(Element element) {
    return element instanceof PackageElement found
        ? found.getQualifiedName().toString()
        : packageOf(Members.parentOf(element));
  }

  /** The qualified name of the class {@code simpleName} in the package of {@code neighbor}. */
  public static String beside(Element neighbor, String simpleName) {
    String pkg = packageOf(neighbor);
    return pkg.isEmpty() ? simpleName : pkg + "." + simpleName;
  }

  /** The class's simple name after those of the classes around it, joined by underscores. */
  public static String flat(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? flat(outer) + "_" + type.getSimpleName()
        : type.getSimpleName().toString();
  }
}
