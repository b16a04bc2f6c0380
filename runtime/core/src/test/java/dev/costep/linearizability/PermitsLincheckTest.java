package dev.costep.linearizability;

import dev.costep.sync.Permits;
import dev.costep.sync.PermitsTasks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("model-check")
@Timeout(1800) // Lincheck finds hangs itself, and is ten times slower on a busy machine.
public class PermitsLincheckTest {
  /** Two permits, of which one starts out held. */
  public static final class Subject {
    private final Permits permits = new Permits(2, 1);
    private final Waiting[] waits = new Waiting[Scenarios.WAITS];

    public void acquire(int number) {
      waits[number] = new Waiting(PermitsTasks.acquire(permits));
    }

    /** Whether it had got a permit. */
    public boolean giveUp(int number) {
      return !waits[number].giveUp().equals(Waiting.NOTHING);
    }

    public boolean tryAcquire() {
      return permits.tryAcquire();
    }

    public void release() {
      permits.release();
    }

    public int available() {
      return permits.available();
    }
  }

  public static final class Model {
    private final Deque<Integer> waiting = new ArrayDeque<>();
    private int free = 1;

    public void acquire(int number) {
      if (!tryAcquire()) {
        waiting.add(number);
      }
    }

    public boolean giveUp(int number) {
      return !waiting.remove(number);
    }

    public boolean tryAcquire() {
      boolean acquired = free > 0;
      free -= acquired ? 1 : 0;
      return acquired;
    }

    public void release() {
      if (free == 2) {
        throw new IllegalStateException();
      }
      free += waiting.poll() == null ? 1 : 0;
    }

    public int available() {
      return free;
    }
  }

  @Test
  void permitsMatchTheModel() {
    scenarios(120)
        .add("tryAcquire, acquire 1, acquire 2 | giveUp 1 | release, tryAcquire")
        .add("tryAcquire | acquire 1 | release, available")
        .add("| release, tryAcquire | release, tryAcquire")
        .check();
  }

  @Test
  @Tag("soak")
  void randomScenariosMatchTheModel() {
    scenarios(500)
        .addRandom(30, 3, List.of("acquire #", "acquire #", "tryAcquire", "release", "available"))
        .check();
  }

  private static Scenarios scenarios(int invocations) {
    return new Scenarios(Subject.class, Model.class, "available", invocations);
  }
}
