package dev.costep.internal.flow;

import static com.google.common.truth.Truth.assertThat;

import dev.costep.SuspendConsumer;
import dev.costep.SuspendPredicate;
import dev.costep.internal.job.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SinkTest {
  @Test
  void eachStageOfABusyChainGetsAClassOfItsOwn() {
    List<Integer> got = new ArrayList<>();
    SuspendConsumer<Integer, RuntimeException> keep = got::add;
    SuspendPredicate<Integer, RuntimeException> round = n -> n % 10_000 == 0;
    Sink<Integer> sink = Sink.of(keep).behind(Kind.FILTER, round);
    assertThat(sink.first.getClass()).isEqualTo(StageTemplate.class);

    try (Worker worker = Worker.enter(null)) {
      IntStream.range(0, 40_000).forEach(n -> Sink_Steps.emit(worker, sink, n));
    }

    assertThat(got).containsExactly(0, 10_000, 20_000, 30_000).inOrder();
    assertThat(sink.first.getClass().isHidden()).isTrue();
    assertThat(sink.first.next.getClass()).isNotEqualTo(sink.first.getClass());
    assertThat(Sink.of(keep).first.getClass()).isEqualTo(sink.first.next.getClass());
  }
}
