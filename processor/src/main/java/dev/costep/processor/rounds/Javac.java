package dev.costep.processor.rounds;

import com.sun.source.util.JavacTask;
import dev.costep.processor.check.CheckListener;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.StandardLocation;

/** Finds javac behind a processing environment, which Gradle and IntelliJ wrap. */
final class Javac {
  private static final String ENVIRONMENT =
      "com.sun.tools.javac.processing.JavacProcessingEnvironment";

  private Javac() {}

  /** javac's own environment; empty under another compiler. Loads none of javac's classes. */
  static Optional<ProcessingEnvironment> behind(ProcessingEnvironment wrapped) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> pending = new ArrayDeque<>(List.of(wrapped));
    while (!pending.isEmpty()) {
      Object next = pending.remove();
      if (next.getClass().getName().equals(ENVIRONMENT)) {
        return Optional.of((ProcessingEnvironment) next);
      } else if (Proxy.isProxyClass(next.getClass())) {
        pending.add(Proxy.getInvocationHandler(next));
      } else if (seen.add(next)) {
        pending.addAll(environmentsIn(next));
      }
    }
    return Optional.empty();
  }

  /** Starts the checks of ordinary code, unless javac has started them through the plug-in. */
  static void startChecks(ProcessingEnvironment javac) {
    try {
      // Gradle loads processors apart from plug-ins, so the two cannot share a static field.
      javac
          .getFiler()
          .getResource(
              StandardLocation.ANNOTATION_PROCESSOR_PATH,
              "dev.costep.processor",
              "CostepPlugin.class");
    } catch (IOException notOnTheProcessorPath) {
      CheckListener.addOnce(JavacTask.instance(javac));
    }
  }

  private static List<Object> environmentsIn(Object wrapper) {
    List<Object> found = new ArrayList<>();
    for (Class<?> type = wrapper.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        try {
          if (field.trySetAccessible()
              && field.get(wrapper) instanceof ProcessingEnvironment inner) {
            found.add(inner);
          }
        } catch (IllegalAccessException e) {
          throw new LinkageError(field + " was made accessible", e);
        }
      }
    }
    return found;
  }
}
