package dev.costep.flow;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.Coroutines.currentScope;
import static dev.costep.Coroutines.delay;

import dev.costep.Scope;
import dev.costep.Suspend;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Flow.Publisher;
import java.util.concurrent.Flow.Subscriber;
import java.util.concurrent.Flow.Subscription;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PublisherTest extends FlowTestBase {
  /** Logs signals, and requests nothing by itself. */
  class Probe implements Subscriber<Object> {
    Subscription subscription;

    @Override
    public void onSubscribe(Subscription given) {
      subscription = given;
    }

    @Override
    public void onNext(Object value) {
      log.add(value.toString());
    }

    @Override
    public void onError(Throwable failure) {
      log.add(failure instanceof CancellationException ? "cancelled" : failure.getMessage());
    }

    @Override
    public void onComplete() {
      log.add("complete");
    }
  }

  @Test
  @Suspend
  void aPublisherFollowsDemandAndHandsOverItsFailure() {
    Probe probe = new Probe();
    script("a b c !").asPublisher(currentScope()).subscribe(probe);
    probe.subscription.request(2);
    delay(1);
    assertLog("a b");
    probe.subscription.request(1);
    delay(1);
    assertLog("c boom");
  }

  @Test
  @Suspend
  void cancellingEitherSideEndsTheOther() {
    Scope scope = currentScope().child();
    Publisher<String> publisher =
        script("99").onCompletion(cause -> log.add("stopped")).asPublisher(scope);
    Probe leaving = new Probe();
    publisher.subscribe(leaving);
    publisher.subscribe(new Probe());
    delay(1);
    leaving.subscription.cancel();
    delay(1);
    assertLog("stopped");
    scope.cancel();
    delay(1);
    assertLog("stopped cancelled");
  }

  @Test
  @Suspend
  void aSubscriberRequestsNoMoreThanItsPrefetch() {
    int[] produced = new int[1];
    Flow<Integer> source = Flow.range(0, 100).onEach(n -> produced[0]++);
    Flow<Integer> back = Flow.fromPublisher(source.asPublisher(currentScope()), 8);
    int[] collected = new int[1];
    back.collect(n -> {
      delay(1);
      assertThat(n).isEqualTo(collected[0]++);
      assertThat(produced[0] - n).isAtMost(9);
    });
    assertThat(collected[0]).isEqualTo(100);
  }

  @Test
  @Suspend
  void aRoundTripKeepsFailuresAndCancels() {
    assertTimeline(
        Flow.fromPublisher(script("a b !").asPublisher(currentScope())), 5, "a@0 b@5 !@10");
    Flow<String> source = script("a 99").onCompletion(cause -> log.add("stopped"));
    assertThat(Flow.fromPublisher(source.asPublisher(currentScope())).first()).isEqualTo("a");
    delay(1);
    assertLog("stopped");
  }

  @Test
  @Suspend
  void aPublisherThatIgnoresDemandFailsTheFlow() {
    Publisher<Integer> flooding = subscriber -> IntStream.range(0, 3).forEach(subscriber::onNext);
    assertTimeline(Flow.fromPublisher(flooding, 2), "0@0 1@0 IllegalStateException@0");
  }
}
