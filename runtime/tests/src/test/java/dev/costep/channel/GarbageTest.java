package dev.costep.channel;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.currentJob;
import static dev.costep.Coroutines.delay;
import static dev.costep.Coroutines.launch;
import static dev.costep.channel.Select.onJoin;
import static dev.costep.channel.Select.onTimeout;
import static dev.costep.channel.Select.select;
import static java.time.Duration.ofMillis;

import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.jobs.Scenario;
import dev.costep.sync.Mutex;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** A long-lived channel, lock, job or timer queue holds on to nobody who has stopped waiting. */
class GarbageTest extends Scenario {
  private final Channel<Object> neverRead = Channel.rendezvous();
  private final Channel<Object> neverFed = Channel.rendezvous();
  private final Channel<Object> used = Channel.buffered(4);
  private final Job endless = Job.create();
  private final Mutex held = new Mutex();
  private final List<WeakReference<Object>> watched = new ArrayList<>();

  @Test
  void endedWaitsAndReceivedElementsAreCollected() {
    run(GarbageTestTasks.endedWaitsAndReceivedElementsAreCollectedBody(this));
  }

  @Suspend
  void endedWaitsAndReceivedElementsAreCollectedBody() {
    held.lock();
    waitAndLeave();
    delay(1);
    System.gc();
    assertThat(watched).hasSize(6);
    assertThat(watched.stream().map(Reference::get).filter(Objects::nonNull).toList()).isEmpty();
  }

  @Suspend
  private void waitAndLeave() {
    watch(launch(() -> neverRead.send("element")));
    watch(launch(() -> neverFed.receive()));
    watch(launch(() -> held.lock()));
    watch(launch(() -> selectAmongIdleSources(1_000_000)));
    watch(launch(() -> selectAmongIdleSources(1)));
    used.send(watch(new Object()));
    used.receive();
    delay(2);
    currentJob().cancelChildren();
  }

  @Suspend
  private void selectAmongIdleSources(long millis) {
    select(
        neverRead.onSend("element", () -> 1),
        neverFed.onReceive(element -> 2),
        onJoin(endless, () -> 3),
        onTimeout(ofMillis(1_000_000), () -> 4),
        onTimeout(ofMillis(millis), () -> 5));
  }

  private Object watch(Object object) {
    watched.add(new WeakReference<>(object));
    return object;
  }
}
