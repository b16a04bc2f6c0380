package dev.costep.test;

import static dev.costep.Coroutines.ensureActive;
import static dev.costep.Coroutines.launchBackground;
import static dev.costep.Coroutines.withTimeoutOrNull;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import dev.costep.CompletableJob;
import dev.costep.Job;
import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.channel.Channel;
import dev.costep.flow.Flow;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Asserts on what a flow emits, one event at a time, while the flow runs. */
public final class FlowProbe<T> {
  /** Enough that a test which looks late does not change a flow's timing, yet bounded. */
  private static final int BUFFER = 1024;

  /** A value, or the flow's end with or without a failure. */
  private record Event<T>(@Nullable T value, @Nullable Throwable failure) {
    boolean ends() {
      return value == null;
    }

    @Override
    public String toString() {
      return !ends()
          ? "emitted <" + value + ">"
          : failure == null ? "completed" : "failed with " + failure;
    }
  }

  private final Channel<Event<T>> events = Channel.buffered(BUFFER);
  private volatile @Nullable Throwable unseenFailure;
  private @Nullable Event<T> end;
  private int taken;

  private FlowProbe() {}

  /**
   * Collects {@code flow} while {@code checks} run, and then cancels it. Values that the checks do
   * not take are ignored; a failure that they do not expect is thrown.
   */
  @Suspend
  public static <T, X extends Exception> void probe(
      Flow<T> flow, SuspendConsumer<FlowProbe<T>, X> checks) throws X {
    requireNonNull(flow, "The flow is null");
    requireNonNull(checks, "The checks are null");
    FlowProbe<T> probe = new FlowProbe<>();
    probe.run(flow, checks);
    Throwable unseen = probe.unseenFailure;
    if (unseen != null) {
      fail("The flow failed with " + unseen + ", which the test did not expect", unseen);
    }
  }

  /** Asserts that {@code flow} emits exactly {@code values}, in order, and completes. */
  @Suspend
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static <T> void assertEmits(Flow<T> flow, T... values) {
    probe(
        flow,
        probe -> {
          probe.expect(values);
          probe.expectCompletion();
        });
  }

  /** Waits for the next value. Fails if the flow ends first. */
  @Suspend
  public T next() {
    Event<T> event = take();
    if (event.ends()) {
      throw unexpected("a value", event);
    }
    taken++;
    return requireNonNull(event.value());
  }

  /** Asserts that the next values equal {@code values}. */
  @Suspend
  @SafeVarargs
  @SuppressWarnings("varargs")
  public final void expect(T... values) {
    for (T expected : values) {
      T actual = next();
      assertEquals(expected, actual, "Value " + taken + " of the flow");
    }
  }

  /** Asserts that the flow completes with no further value. */
  @Suspend
  public void expectCompletion() {
    Event<T> event = take();
    if (!event.ends() || event.failure() != null) {
      throw unexpected("completion", event);
    }
  }

  /** Asserts that the flow fails with no further value, and returns the failure. */
  @Suspend
  public <X extends Throwable> X expectFailure(Class<X> expected) {
    Event<T> event = take();
    if (!event.ends()) {
      throw unexpected(expected.getName(), event);
    }
    unseenFailure = null;
    return CoroutineAssertions.as(expected, event.failure());
  }

  /** Lets {@code time} pass, and asserts that the flow neither emits nor ends before it has. */
  @Suspend
  public void expectNothingFor(Duration time) {
    Event<T> event = withTimeoutOrNull(time, () -> take());
    if (event != null) {
      throw unexpected("nothing for " + time, event);
    }
  }

  @Suspend
  private <X extends Exception> void run(Flow<T> flow, SuspendConsumer<FlowProbe<T>, X> checks)
      throws X {
    // A hot flow must have its subscriber before the checks make it emit.
    CompletableJob started = Job.create();
    launchBackground(() -> {
      started.complete();
      collect(flow);
    });
    started.join();
    checks.accept(this);
  }

  @Suspend
  private void collect(Flow<T> flow) {
    try {
      flow.collect(value -> events.send(new Event<T>(value, null)));
    } catch (CancellationException cancellation) {
      ensureActive();
      unseenFailure = cancellation;
    } catch (Throwable thrown) {
      unseenFailure = thrown;
    }
    events.send(new Event<T>(null, unseenFailure));
  }

  @Suspend
  private Event<T> take() {
    Event<T> event = end != null ? end : events.receive();
    if (event.ends()) {
      end = event;
    }
    return event;
  }

  private AssertionError unexpected(String expected, Event<T> event) {
    return new AssertionError(
        "Expected " + expected + " after " + taken + " values, but the flow " + event,
        event.failure());
  }
}
