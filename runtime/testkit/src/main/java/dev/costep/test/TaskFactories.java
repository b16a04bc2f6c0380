package dev.costep.test;

import dev.costep.ContinuationTask;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;

/** Builds the task for a suspending method that JUnit was about to call. */
final class TaskFactories {
  private TaskFactories() {}

  static ContinuationTask<?> taskFor(ReflectiveInvocationContext<Method> call) {
    Method method = call.getExecutable();
    Class<?> owner = method.getDeclaringClass();
    List<Object> arguments = new ArrayList<>(call.getArguments());
    List<Class<?>> types = new ArrayList<>(List.of(method.getParameterTypes()));
    if (!Modifier.isStatic(method.getModifiers())) {
      arguments.add(0, call.getTarget().orElseThrow());
      types.add(0, owner);
    }
    Method factory =
        ReflectionSupport.tryToLoadClass(flatName(owner) + "Tasks", owner.getClassLoader())
            .toOptional()
            .flatMap(tasks -> factoryIn(tasks, method.getName(), types))
            .orElseThrow(() -> notGenerated(method));
    return (ContinuationTask<?>) ReflectionSupport.invokeMethod(factory, null, arguments.toArray());
  }

  /** The most specific fit: a factory takes a private parameter type as one of its supertypes. */
  private static Optional<Method> factoryIn(Class<?> tasks, String name, List<Class<?>> types) {
    return Arrays.stream(tasks.getDeclaredMethods())
        .filter(factory -> factory.getName().equals(name) && accepts(factory, types))
        .reduce((one, other) -> accepts(one, List.of(other.getParameterTypes())) ? other : one);
  }

  private static boolean accepts(Method factory, List<Class<?>> types) {
    Class<?>[] own = factory.getParameterTypes();
    return own.length == types.size()
        && IntStream.range(0, own.length).allMatch(i -> own[i].isAssignableFrom(types.get(i)));
  }

  private static String flatName(Class<?> type) {
    Class<?> outer = type.getDeclaringClass();
    return outer == null ? type.getName() : flatName(outer) + "_" + type.getSimpleName();
  }

  private static ExtensionConfigurationException notGenerated(Method method) {
    return new ExtensionConfigurationException(
        "No task was generated for "
            + method
            + ". Make sure that it is not private, and enable the annotation processor for test code: put dev.costep:costep-processor in"
            + " annotationProcessorPaths (Maven) or testAnnotationProcessor (Gradle).");
  }
}
