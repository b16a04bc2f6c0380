package dev.costep.flow;

import dev.costep.Dispatchers;
import java.io.IOException;
import java.util.concurrent.Flow.Publisher;
import java.util.stream.LongStream;
import org.reactivestreams.tck.TestEnvironment;
import org.reactivestreams.tck.flow.FlowPublisherVerification;

public class PublisherTckTest extends FlowPublisherVerification<Long> {
  public PublisherTckTest() {
    super(environment());
  }

  /** Patient for signals that must come, brief for those that must not. */
  static TestEnvironment environment() {
    return new TestEnvironment(5_000, 30, 10);
  }

  @Override
  public Publisher<Long> createFlowPublisher(long elements) {
    Iterable<Long> numbers = () -> LongStream.range(0, elements).iterator();
    return Flow.fromIterable(numbers).asPublisher(Dispatchers.cpu());
  }

  @Override
  public Publisher<Long> createFailedFlowPublisher() {
    return Flow.<Long>create(
            out -> {
              throw new IOException("failed");
            })
        .asPublisher(Dispatchers.cpu());
  }
}
