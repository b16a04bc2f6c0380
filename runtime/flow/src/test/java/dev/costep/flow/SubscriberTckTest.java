package dev.costep.flow;

import dev.costep.Context;
import dev.costep.Dispatchers;
import dev.costep.Scope;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow.Subscriber;
import org.reactivestreams.tck.flow.FlowSubscriberBlackboxVerification;
import org.testng.annotations.AfterClass;

public class SubscriberTckTest extends FlowSubscriberBlackboxVerification<Integer> {
  /** The TCK makes collections fail on purpose. */
  private final Scope scope =
      Scope.create(Dispatchers.cpu().plus(Context.onFailure(failure -> {})));

  public SubscriberTckTest() {
    super(PublisherTckTest.environment());
  }

  @AfterClass
  public void cancelCollections() {
    scope.cancel();
  }

  @Override
  @SuppressWarnings("unchecked")
  public Subscriber<Integer> createFlowSubscriber() {
    CompletableFuture<Subscriber<? super Integer>> subscriber = new CompletableFuture<>();
    Flow.<Integer>fromPublisher(subscriber::complete).launchIn(scope);
    return (Subscriber<Integer>) subscriber.join();
  }

  @Override
  public Integer createElement(int element) {
    return element;
  }
}
