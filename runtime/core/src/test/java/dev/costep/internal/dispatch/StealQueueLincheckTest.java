package dev.costep.internal.dispatch;

import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;
import dev.costep.linearizability.Scenarios;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** On a queue so small that hauls, pops into a haul, reused slots and growth all meet. */
@Tag("model-check")
@Timeout(1800) // Lincheck finds hangs itself, and is ten times slower on a busy machine.
public class StealQueueLincheckTest {
  private record Numbered(int number) implements Task {
    @Override
    public void run(Worker worker) {}
  }

  /** Each side sums a decimal digit for each task, so the total shows one lost or taken twice. */
  public static final class Subject {
    private final StealQueue queue = new StealQueue(4, 4);
    private final StealQueue thiefs = new StealQueue(4, 4);
    private int popped;
    private int stolen;

    public void push(int digit) {
      queue.push(new Numbered((int) Math.pow(10, digit)));
    }

    public void pop() {
      popped += numberOf(queue.pop());
    }

    public void steal() {
      stolen += numberOf(queue.steal(thiefs));
    }

    public int total() {
      return popped + stolen + drain(queue) + drain(thiefs);
    }

    private static int drain(StealQueue from) {
      return from.isEmpty() ? 0 : numberOf(from.pop()) + drain(from);
    }

    private static int numberOf(Task task) {
      return task == null ? 0 : ((Numbered) task).number();
    }
  }

  public static final class Model {
    private int total;

    public void push(int digit) {
      total += (int) Math.pow(10, digit);
    }

    public void pop() {}

    public void steal() {}

    public int total() {
      return total;
    }
  }

  @Test
  void everyTaskIsTakenOnce() {
    String full = "push 0, push 1, push 2, push 3";
    new Scenarios(Subject.class, Model.class, "total", 400)
        .add(full + " | pop, pop, pop, push 4 | steal")
        .add(full + " | push 4, push 5, pop | steal, steal")
        .add("push 0 | pop, push 1, pop | steal")
        .check();
  }
}
