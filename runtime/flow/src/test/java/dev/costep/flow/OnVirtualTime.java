package dev.costep.flow;

import dev.costep.ContinuationTask;
import dev.costep.EventLooper;
import dev.costep.Suspend;
import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Runs suspending test methods. The test kit would, but it depends on this module. */
final class OnVirtualTime implements InvocationInterceptor {
  @Override
  public void interceptTestMethod(
      Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext test)
      throws Throwable {
    Method method = call.getExecutable();
    if (!method.isAnnotationPresent(Suspend.class)) {
      invocation.proceed();
      return;
    }
    invocation.skip();
    Class<?> owner = method.getDeclaringClass();
    Method factory =
        Class.forName(owner.getName() + "Tasks").getDeclaredMethod(method.getName(), owner);
    var task = (ContinuationTask<?>) factory.invoke(null, call.getTarget().orElseThrow());
    try (EventLooper looper = EventLooper.withVirtualTime()) {
      looper.runBlocking(task);
    }
  }
}
