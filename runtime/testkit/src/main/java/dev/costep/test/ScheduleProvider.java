package dev.costep.test;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;
import org.junit.jupiter.api.extension.TestWatcher;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Makes each schedule a JUnit invocation, so that it gets a new instance and its own set-up.
 *
 * <p>Beside {@code @ParameterizedTest} and the like, that annotation's provider makes the unseeded
 * runs, and this one asks it for the same runs again under each seed.
 */
final class ScheduleProvider implements TestTemplateInvocationContextProvider, TestWatcher {
  static final String SEED = "seed";
  private static final Namespace SCHEDULES = Namespace.create(ScheduleProvider.class);

  /** Null for first in, first out. A test that asks for no schedules may rely on that order. */
  static @Nullable Long seedOf(ExtensionContext context) {
    return schedules(context) == 1
        ? null
        : Limits.parameter(context, SEED)
            .orElseGet(() -> context.getStore(SCHEDULES).get(SEED, Long.class));
  }

  static List<Class<? extends TestTemplateInvocationContextProvider>> otherProviders(
      AnnotatedElement method) {
    return AnnotationSupport.findRepeatableAnnotations(method, ExtendWith.class).stream()
        .flatMap(extensions -> Arrays.stream(extensions.value()))
        .filter(TestTemplateInvocationContextProvider.class::isAssignableFrom)
        .filter(type -> type != ScheduleProvider.class)
        .<Class<? extends TestTemplateInvocationContextProvider>>map(
            type -> type.asSubclass(TestTemplateInvocationContextProvider.class))
        .toList();
  }

  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return true;
  }

  @Override
  public boolean mayReturnZeroTestTemplateInvocationContexts(ExtensionContext context) {
    return true;
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    boolean replays = Limits.parameter(context, SEED).isPresent();
    long seeds = replays || schedules(context) == 1 ? 0 : schedules(context);
    Method method = context.getRequiredTestMethod();
    boolean runByOthers =
        !otherProviders(method).isEmpty()
            || AnnotationSupport.isAnnotated(method, Test.class)
            || AnnotationSupport.isAnnotated(method, RepeatedTest.class);
    // JUnit runs each invocation before it asks for the next, so the first failure ends the search.
    return Stream.concat(
        runByOthers ? Stream.empty() : Stream.of(new Single(context.getDisplayName())),
        LongStream.rangeClosed(1, seeds)
            .takeWhile(seed -> !failed(context).get())
            .boxed()
            .flatMap(seed -> runs(context).map(run -> new Seeded(run, seed))));
  }

  @Override
  public void testFailed(ExtensionContext invocation, @Nullable Throwable cause) {
    failed(invocation.getParent().orElseThrow()).set(true);
  }

  private static long schedules(ExtensionContext context) {
    return Limits.atLeast(
        1, "schedules", Limits.annotation(context).map(CoroutineTest::schedules).orElse(1));
  }

  private static AtomicBoolean failed(ExtensionContext template) {
    return template
        .getStore(SCHEDULES)
        .getOrComputeIfAbsent(
            template.getUniqueId(), id -> new AtomicBoolean(), AtomicBoolean.class);
  }

  private static Stream<TestTemplateInvocationContext> runs(ExtensionContext context) {
    var others = otherProviders(context.getRequiredTestMethod());
    return others.isEmpty()
        ? Stream.of(new Single(context.getDisplayName()))
        : others.stream()
            .map(type -> ReflectionSupport.newInstance(type))
            .filter(provider -> provider.supportsTestTemplate(context))
            .flatMap(provider -> provider.provideTestTemplateInvocationContexts(context));
  }

  private record Single(String name) implements TestTemplateInvocationContext {
    @Override
    public String getDisplayName(int index) {
      return name;
    }
  }

  private record Seeded(TestTemplateInvocationContext run, long seed)
      implements TestTemplateInvocationContext {
    @Override
    public String getDisplayName(int index) {
      return run.getDisplayName(index) + ", seed " + seed;
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
      return run.getAdditionalExtensions();
    }

    @Override
    public void prepareInvocation(ExtensionContext context) {
      context.getStore(SCHEDULES).put(SEED, seed);
      run.prepareInvocation(context);
    }
  }
}
