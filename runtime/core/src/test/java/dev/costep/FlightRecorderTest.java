package dev.costep;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.costep.Coroutines.runBlocking;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each program gets a JVM of its own, because whether a recording has started is global. */
class FlightRecorderTest {
  @TempDir Path directory;

  static final class Plain {
    public static void main(String[] args) {
      System.out.println(runBlocking(ContinuationTask.<String>of(k -> k.complete("it ran"))));
    }
  }

  /** Starts a recording while a job already runs, on a looper or on a pool. */
  static final class RecordedLate {
    public static void main(String[] args) throws Exception {
      Dispatcher dispatcher = args[1].equals("pool") ? new FixedDispatcher(1) : new EventLooper();
      CompletableFuture<Void> running = new CompletableFuture<>();
      CompletableFuture<Void> recording = new CompletableFuture<>();
      Job job =
          Scope.create(dispatcher)
              .launch(
                  Context.named("hog"),
                  ContinuationTask.of(k -> {
                    switch (k.step()) {
                      case 0 -> {
                        running.complete(null);
                        k.await(recording, 1);
                      }
                      default -> {
                        for (long start = System.nanoTime();
                            System.nanoTime() - start < 30_000_000; ) {
                          LockSupport.parkNanos(1_000_000);
                        }
                        k.scope()
                            .launch(
                                Context.named("child").plus(Context.onFailure(failure -> {})),
                                ContinuationTask.of(
                                    child -> child.cancel(new IOException("secret"))));
                        k.complete();
                      }
                    }
                  }));
      if (dispatcher instanceof EventLooper looper) {
        looper.launch(CoroutinesTasks.awaitCancellation());
        new Thread(looper).start();
      }
      running.join();
      CountDownLatch done = new CountDownLatch(1);
      job.invokeOnCompletion(failure -> done.countDown());
      try (Recording flight = new Recording()) {
        flight.start();
        recording.complete(null);
        done.await();
        // A step's event is written after the step, so wait for its thread to move on.
        dispatcher.async(ContinuationTask.of(Continuation::complete)).toFuture().join();
        flight.dump(Path.of(args[0]));
      }
      System.exit(0);
    }
  }

  @Test
  void withoutARecordingNoRecorderClassIsLoaded() throws Exception {
    String output = java("-verbose:class", Plain.class.getName());
    assertThat(output).contains("it ran");
    assertThat(output).contains("dev.costep.internal.job.Flight ");
    assertThat(output).doesNotContain("jdk.jfr");
  }

  @Test
  void runsWithoutTheRecordersModule() throws Exception {
    assertThat(java("--limit-modules=java.base", "-Dcostep.jfr=true", Plain.class.getName()))
        .contains("it ran");
  }

  @ParameterizedTest
  @ValueSource(strings = {"looper", "pool"})
  void aRecordingThatStartsLaterGetsTheEvents(String dispatcher) throws Exception {
    Path file = directory.resolve("late.jfr");
    java(RecordedLate.class.getName(), file.toString(), dispatcher);
    List<RecordedEvent> events = RecordingFile.readAllEvents(file);

    RecordedEvent slow = only(events, "dev.costep.SlowStep", "hog");
    assertThat(slow.getDuration()).isAtLeast(Duration.ofMillis(25));
    assertThat(slow.getString("from")).contains("step 1");
    RecordedEvent life = only(events, "dev.costep.Job", "child");
    assertThat(life.getString("outcome")).isEqualTo("failed");
    assertThat(life.getClass("failure").getName()).isEqualTo("java.io.IOException");
    assertThat(life.getInt("parentId")).isEqualTo(slow.getInt("jobId"));
    assertThat(life.toString()).doesNotContain("secret");
  }

  private static RecordedEvent only(List<RecordedEvent> events, String type, String job) {
    List<RecordedEvent> found =
        events.stream()
            .filter(event ->
                event.getEventType().getName().equals(type)
                    && job.equals(event.getString("jobName")))
            .toList();
    assertThat(found).hasSize(1);
    return found.get(0);
  }

  private String java(String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
    command.addAll(List.of(arguments));
    File output = directory.resolve("output").toFile();
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output).start();
    try {
      assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
    } finally {
      process.destroyForcibly();
    }
    String text = Files.readString(output.toPath());
    assertWithMessage(text).that(process.exitValue()).isEqualTo(0);
    return text;
  }
}
