package dev.costep.jobs;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.coroutineScope;
import static java.time.Duration.ofSeconds;

import dev.costep.Block;
import dev.costep.Context;
import dev.costep.ContinuationTask;
import dev.costep.Deferred;
import dev.costep.EventLooper;
import dev.costep.JobTasks;
import dev.costep.Scope;
import dev.costep.Suspend;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;

/** Runs a test's suspending body on virtual time. A report that the test does not take fails it. */
public abstract class Scenario {
  final EventLooper looper = EventLooper.withVirtualTime();
  protected final List<Object> log = new CopyOnWriteArrayList<>();
  final IOException failure = new IOException("broken");
  private final List<Throwable> reports = new CopyOnWriteArrayList<>();
  final Context reporting = Context.onFailure(reports::add);

  protected final <T> T run(ContinuationTask<T> body) {
    Deferred<T> job = Scope.create(looper.plus(reporting)).async(body);
    looper.runBlocking(JobTasks.join(job));
    return job.result().get();
  }

  final List<Throwable> takeReports() {
    List<Throwable> taken = List.copyOf(reports);
    reports.clear();
    return taken;
  }

  /** What {@code block} throws, cancellation included. */
  @Suspend
  @SuppressWarnings("swallowed-cancellation")
  static Throwable thrownBy(Block<?> block) {
    try {
      coroutineScope(block);
    } catch (Throwable thrown) {
      return thrown;
    }
    throw new AssertionError("Nothing was thrown");
  }

  /** What {@code block} throws, which must be of type {@code expected}. */
  @Suspend
  public static <X extends Throwable> X assertFails(Class<X> expected, Block<?> block) {
    Throwable thrown = thrownBy(block);
    assertThat(thrown).isInstanceOf(expected);
    return expected.cast(thrown);
  }

  @AfterEach
  protected final void nothingIsLeft() {
    assertThat(looper.close(ofSeconds(10))).isEmpty();
    assertThat(reports).isEmpty();
  }
}
