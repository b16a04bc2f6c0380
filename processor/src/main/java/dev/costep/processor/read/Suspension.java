package dev.costep.processor.read;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Which methods and lambdas suspend, need a coroutine, or own a scope. */
public final class Suspension {
  /** The qualified name of {@code @Suspend}. */
  public static final String SUSPEND = "dev.costep.Suspend";

  private static final String IN_SCOPE = "dev.costep.spi.InScope";
  private static final String IN_COROUTINE = "dev.costep.spi.InCoroutine";
  private static final String SCOPE_BODY = "dev.costep.spi.ScopeBody";

  private Suspension() {}

  /** The {@code @Suspend} methods that {@code type} itself declares, in source order. */
  public static List<ExecutableElement> methodsOf(TypeElement type) {
    return Members.methodsWith(type, SUSPEND);
  }

  /** Whether {@code element} is a {@code @Suspend} method. */
  public static boolean isSuspend(@Nullable Element element) {
    return element != null && Members.has(element, SUSPEND);
  }

  /** Whether {@code element} is a method that is bound to the enclosing scope, like launch. */
  public static boolean isInScope(@Nullable Element element) {
    return element != null && Members.has(element, IN_SCOPE);
  }

  /** Whether {@code element} is a method that asks about the running coroutine, like now. */
  public static boolean isInCoroutine(@Nullable Element element) {
    return element != null && Members.has(element, IN_COROUTINE);
  }

  /**
   * The method that a lambda of this type implements. Where an interface inherits it more than
   * once, a {@code @Suspend} declaration wins.
   */
  public static Optional<ExecutableElement> functionalMethod(
      Elements elements, @Nullable TypeMirror type) {
    List<ExecutableElement> candidates =
        interfacesOf(type).stream()
            .flatMap(each -> abstractMethods(elements, each).stream())
            .toList();
    return candidates.stream()
        .filter(Suspension::isSuspend)
        .findFirst()
        .or(() -> candidates.stream().findFirst());
  }

  /** Whether the lambda or method reference at {@code function} may suspend. */
  public static boolean isSuspendingTyped(Trees trees, Elements elements, TreePath function) {
    return isSuspend(functionalMethod(elements, trees.getTypeMirror(function)).orElse(null));
  }

  /** Whether the lambda or method reference at {@code function} owns what it launches. */
  public static boolean isScopeBody(Trees trees, TreePath function) {
    return interfacesOf(trees.getTypeMirror(function)).stream().anyMatch(Suspension::isScopeType)
        || isScopeArgument(trees, function);
  }

  private static boolean isScopeType(TypeElement type) {
    return Members.has(type, SCOPE_BODY)
        || type.getInterfaces().stream()
            .flatMap(parent -> interfacesOf(parent).stream())
            .anyMatch(Suspension::isScopeType);
  }

  private static boolean isScopeArgument(Trees trees, TreePath function) {
    TreePath argument = Syntax.outermostValue(function);
    TreePath parent = argument.getParentPath();
    if (!(parent.getLeaf() instanceof MethodInvocationTree call)
        || !(trees.getElement(parent) instanceof ExecutableElement method)) {
      return false;
    }
    List<? extends Tree> arguments = call.getArguments();
    int index = Math.min(arguments.indexOf(argument.getLeaf()), method.getParameters().size() - 1);
    return index >= 0 && Members.has(method.getParameters().get(index), SCOPE_BODY);
  }

  private static List<TypeElement> interfacesOf(@Nullable TypeMirror type) {
    if (type == null) {
      return List.of();
    }
    if (type.getKind() == TypeKind.INTERSECTION) {
      return ((IntersectionType) type)
          .getBounds().stream().flatMap(bound -> interfacesOf(bound).stream()).toList();
    }
    return type.getKind() == TypeKind.DECLARED
        ? List.of((TypeElement) ((DeclaredType) type).asElement())
        : List.of();
  }

  private static List<ExecutableElement> abstractMethods(Elements elements, TypeElement type) {
    List<ExecutableElement> methods = ElementFilter.methodsIn(elements.getAllMembers(type));
    return methods.stream()
        .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
        .filter(method -> !restatesObject(method))
        .filter(method ->
            methods.stream()
                .noneMatch(other -> elements.overrides(other, method, Members.ownerOf(other))))
        .toList();
  }

  private static boolean restatesObject(ExecutableElement method) {
    var parameters = method.getParameters();
    return switch (method.getSimpleName().toString()) {
      case "toString", "hashCode" -> parameters.isEmpty();
      case "equals" ->
          parameters.size() == 1
              && parameters.get(0).asType() instanceof DeclaredType parameter
              && Members.isNamed(parameter.asElement(), "java.lang.Object");
      default -> false;
    };
  }
}
