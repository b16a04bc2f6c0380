package golden;

import static dev.costep.Coroutines.delay;

import dev.costep.Suspend;
import java.util.Queue;

final class Poller {
  private int polls;

  @Suspend
  int next(Queue<String> inbox) {
    String line = inbox.poll();
    while (line == null) {
      // Wait longer each time.
      delay(10L * ++polls);
      line = inbox.poll();
    }
    return line.length();
  }
}
