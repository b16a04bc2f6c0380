package dev.costep.test;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * A JUnit 5 test that may suspend: {@code @CoroutineTest @Suspend void retries() {...}}. It runs on
 * virtual time, and so do its suspending {@code @BeforeEach} and {@code @AfterEach} methods. Use it
 * in place of {@code @Test}, or beside {@code @ParameterizedTest} or {@code @RepeatedTest}.
 *
 * <p>A limit that is not set here comes from the JUnit configuration parameter of the same name,
 * such as {@code costep.test.graceMillis}.
 */
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith({CoroutineExtension.class, ScheduleProvider.class})
public @interface CoroutineTest {
  /**
   * Above 1: runs again under that many seeded orders of the ready tasks, each time on a new
   * instance. A failure names its seed, and {@code -Dcostep.test.seed=N} replays it.
   */
  int schedules() default 1;

  /**
   * The real time to wait for other threads, once nothing can run and no timer is set, before the
   * test fails as deadlocked. By default 1 second.
   */
  long graceMillis() default Limits.UNSET;

  /** How often coroutines may resume before the test fails as endless. By default 20 million. */
  long maxSteps() default Limits.UNSET;

  /**
   * The real time after which the test fails, even if its code never suspends. By default 30
   * seconds. With 0 there is no limit, and the test runs on JUnit's own thread.
   */
  long timeoutMillis() default Limits.UNSET;
}
