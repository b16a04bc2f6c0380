package dev.costep.test;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;

/** What JUnit reports for a fixture, which is a test that the build does not run by itself. */
record Runs(EngineExecutionResults results) {
  /** One fixture is marked as two kinds of test on purpose, which JUnit warns about. */
  private static final Logger DISCOVERY = Logger.getLogger("org.junit.platform.launcher.core");

  static {
    DISCOVERY.setLevel(Level.SEVERE);
  }

  static Runs of(Class<?> fixture) {
    return run(selectClass(fixture), Map.of());
  }

  static Runs of(Class<?> fixture, String name) {
    return of(fixture, name, Map.of());
  }

  static Runs of(Class<?> fixture, String name, Map<String, String> parameters) {
    Method method =
        Arrays.stream(fixture.getDeclaredMethods())
            .filter(m -> m.getName().equals(name))
            .findAny()
            .orElseThrow();
    return run(selectMethod(fixture, method), parameters);
  }

  private static Runs run(DiscoverySelector selector, Map<String, String> parameters) {
    return new Runs(
        EngineTestKit.engine("junit-jupiter")
            .selectors(selector)
            .configurationParameters(parameters)
            .execute());
  }

  List<Throwable> failures() {
    return results
        .allEvents()
        .failed()
        .map(event ->
            event.getRequiredPayload(TestExecutionResult.class).getThrowable().orElseThrow())
        .toList();
  }

  Throwable onlyFailure() {
    assertThat(failures()).hasSize(1);
    return failures().get(0);
  }

  long passed() {
    return results.testEvents().succeeded().count();
  }

  void assertAllPassed(int count) {
    assertThat(failures()).isEmpty();
    assertThat(passed()).isEqualTo(count);
  }
}
