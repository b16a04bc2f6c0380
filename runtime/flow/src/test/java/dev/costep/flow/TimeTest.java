package dev.costep.flow;

import dev.costep.Suspend;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class TimeTest extends FlowTestBase {
  @Test
  @Suspend
  void debounceWaitsForAPause() {
    assertTimeline(script("a 9 b 9 c 30 d 11 e 2").debounce(ms(10)), "c@28 d@58 e@61 end@61");
    assertTimeline(script("a 10 b 10 c 10 d").debounce(ms(10)), "d@30 end@30");
    assertTimeline(script("a b c").debounce(ms(0)), "a@0 b@0 c@0 end@0");
    assertTimeline(script("a 5 b 5").debounce(Duration.ofSeconds(Long.MAX_VALUE)), "b@10 end@10");
    assertTimeline(script("a 20 b 5 !").debounce(ms(10)), "a@10 !@25");
  }

  @Test
  @Suspend
  void debounceHoldsUpstreamBackForASlowCollector() {
    assertTimeline(script("a 20 b 20 c").debounce(ms(10)), 100, "a@10 b@120 c@220 end@320");
  }

  @Test
  @Suspend
  void debounceTakesATimeForEachValue() {
    Flow<String> flow =
        script("slow 5 quick 20 now slow 200")
            .debounce(word -> ms(word.equals("slow") ? 100 : word.equals("quick") ? 10 : 0));
    assertTimeline(flow, "quick@15 now@25 slow@125 end@225");
  }

  @Test
  @Suspend
  void sampleKeepsToItsGrid() {
    assertTimeline(script("a 4 b 4 c 4 d 45 e 5 f 1").sample(ms(10)), "c@10 d@20 e@60 end@63");
    assertTimeline(script("a 12 b 12 c 99").sample(ms(10)), 25, "a@10 c@35 end@123");
    assertTimeline(script("a 5").sample(Duration.ofSeconds(Long.MAX_VALUE)), "end@5");
  }

  @Test
  @Suspend
  void timeoutCountsOnlyTheWaitForUpstream() {
    assertTimeline(script("9 a 9 b 9").timeout(ms(10)), 50, "a@9 b@68 end@127");
    assertTimeline(script("9 a 11 b").timeout(ms(10)), 50, "a@9 TimedOutException@69");
    assertTimeline(
        script("99").timeout(ms(10)).catching((failure, out) -> out.emit("late")),
        "late@10 end@10");
    assertTimeline(script("99 a").timeout(Duration.ofSeconds(Long.MAX_VALUE)), "a@99 end@99");
  }
}
