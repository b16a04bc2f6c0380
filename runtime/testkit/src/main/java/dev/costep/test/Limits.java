package dev.costep.test;

import java.util.Optional;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** When to give up on a test. {@link CoroutineTest} describes each limit. */
record Limits(long graceMillis, long maxSteps, long timeoutMillis) {
  static final long UNSET = -1;
  static final String PREFIX = "costep.test.";
  static final Limits DEFAULT = new Limits(1_000, 20_000_000, 30_000);

  static Limits of(ExtensionContext context) {
    return new Limits(
        read(context, "graceMillis", CoroutineTest::graceMillis, DEFAULT.graceMillis, 0),
        read(context, "maxSteps", CoroutineTest::maxSteps, DEFAULT.maxSteps, 1),
        read(context, "timeoutMillis", CoroutineTest::timeoutMillis, DEFAULT.timeoutMillis, 0));
  }

  static Optional<CoroutineTest> annotation(ExtensionContext context) {
    return AnnotationSupport.findAnnotation(context.getTestMethod(), CoroutineTest.class);
  }

  /** The configuration parameter {@code costep.test.<name>}. */
  static Optional<Long> parameter(ExtensionContext context, String name) {
    Optional<String> text = context.getConfigurationParameter(PREFIX + name);
    try {
      return text.map(String::strip).map(Long::valueOf);
    } catch (NumberFormatException e) {
      throw new ExtensionConfigurationException(
          PREFIX + name + " must be a whole number, but is \"" + text.orElseThrow() + "\"", e);
    }
  }

  static long atLeast(long least, String name, long value) {
    if (value < least) {
      throw new ExtensionConfigurationException(
          name + " must be at least " + least + ", but is " + value);
    }
    return value;
  }

  private static long read(
      ExtensionContext context,
      String name,
      ToLongFunction<CoroutineTest> attribute,
      long fallback,
      long least) {
    long value =
        annotation(context)
            .map(attribute::applyAsLong)
            .filter(given -> given != UNSET)
            .or(() -> parameter(context, name))
            .orElse(fallback);
    return atLeast(least, name, value);
  }
}
