package dev.costep;

import static com.google.common.truth.Truth.assertThat;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;

/** A looper on virtual time, and a scope on it. A report that a test does not take fails it. */
abstract class OnVirtualTime {
  final EventLooper looper = EventLooper.withVirtualTime();
  final List<Object> log = new CopyOnWriteArrayList<>();
  final IOException failure = new IOException("broken");
  private final List<Throwable> reports = new CopyOnWriteArrayList<>();
  final Context reporting = Context.onFailure(reports::add);
  final Context context = looper.plus(reporting);
  final Scope scope = Scope.create(context);

  final void settle() {
    looper.advanceBy(ofDays(1));
  }

  final List<Throwable> takeReports() {
    List<Throwable> taken = List.copyOf(reports);
    reports.clear();
    return taken;
  }

  /** What {@code task} fails with. */
  final Throwable failureOf(ContinuationTask<?> task) {
    Deferred<?> job = scope.async(task);
    settle();
    assertThat(job.result().isSuccess()).isFalse();
    return job.result().failure();
  }

  @AfterEach
  final void nothingIsLeft() {
    assertThat(looper.close(ofSeconds(10))).isEmpty();
    assertThat(reports).isEmpty();
  }
}
