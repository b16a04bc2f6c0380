package dev.costep.test;

import dev.costep.Dispatcher;
import dev.costep.Scope;
import dev.costep.Suspend;
import dev.costep.spi.Carrier;
import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs suspending test and life-cycle methods on virtual time. {@link CoroutineTest} brings it in.
 * Put {@code @ExtendWith(CoroutineExtension.class)} on a class whose {@code @BeforeAll} suspends,
 * or whose plain {@code @Test} methods share a suspending {@code @BeforeEach}.
 *
 * <p>It supplies two kinds of parameter: the test's {@link Dispatcher}, and a {@link Scope} on it
 * that is cancelled after the last {@code @AfterEach}.
 */
public final class CoroutineExtension
    implements InvocationInterceptor, ParameterResolver, AfterEachCallback, AfterAllCallback {
  private static final Namespace RUNS = Namespace.create(CoroutineExtension.class);

  /** Called by JUnit. */
  public CoroutineExtension() {}

  @Override
  public ExtensionContextScope getTestInstantiationExtensionContextScope(ExtensionContext root) {
    return ExtensionContextScope.TEST_METHOD;
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    // A parameterised test may be given dispatchers as its arguments.
    return type == Scope.class
        || (type == Dispatcher.class
            && ScheduleProvider.otherProviders(parameter.getDeclaringExecutable()).isEmpty());
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Simulation simulation = runOf(context).simulation;
    return parameter.getParameter().getType() == Scope.class
        ? simulation.background()
        : simulation.dispatcher();
  }

  @Override
  public void interceptBeforeAllMethod(
      Invocation<Void> plain, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    run(plain, call, context);
  }

  @Override
  public void interceptBeforeEachMethod(
      Invocation<Void> plain, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    run(plain, call, context);
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> plain, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    run(plain, call, context);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> plain, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    run(plain, call, context);
  }

  @Override
  public void interceptAfterEachMethod(
      Invocation<Void> plain, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    run(plain, call, context);
  }

  @Override
  public void interceptAfterAllMethod(
      Invocation<Void> plain, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    run(plain, call, context);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    close(context);
  }

  @Override
  public void afterAll(ExtensionContext context) {
    close(context);
  }

  private static void run(
      Invocation<Void> plain, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    Method method = call.getExecutable();
    if (method.isAnnotationPresent(Suspend.class)) {
      plain.skip();
      runOf(context).await(method.getName(), TaskFactories.taskFor(call));
    } else {
      runOf(context).call(plain::proceed);
    }
  }

  /** Keyed by the context's id, because a store also shows its parents' entries. */
  private static TestRun runOf(ExtensionContext context) {
    ExtensionContext.Store store = context.getStore(RUNS);
    TestRun run = store.get(context.getUniqueId(), TestRun.class);
    if (run == null || run.isAbandoned()) {
      run = new TestRun(Limits.of(context), ScheduleProvider.seedOf(context));
      store.put(context.getUniqueId(), run);
    }
    return run;
  }

  private static void close(ExtensionContext context) {
    TestRun run = context.getStore(RUNS).remove(context.getUniqueId(), TestRun.class);
    try {
      if (run != null) {
        run.close();
      }
    } catch (Throwable thrown) {
      throw Carrier.rethrow(thrown);
    }
  }
}
