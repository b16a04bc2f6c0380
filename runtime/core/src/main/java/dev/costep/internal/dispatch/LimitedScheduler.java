package dev.costep.internal.dispatch;

import dev.costep.internal.job.Scheduler;
import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;
import java.util.ArrayDeque;
import java.util.Queue;

/** Lets a bounded number of tasks onto another scheduler at a time, first come first served. */
public final class LimitedScheduler extends SchedulerView {
  private final Scheduler target;

  // Guarded by waiting.
  private final Queue<Turn> waiting = new ArrayDeque<>();
  private int free;

  public LimitedScheduler(Scheduler target, int threads) {
    super(target);
    this.target = target;
    this.free = threads;
  }

  @Override
  public void dispatch(Task task) {
    submit(new Turn(task, target));
  }

  @Override
  public Scheduler pin() {
    Scheduler thread = target.pin();
    if (thread == target) {
      return this;
    }
    return new SchedulerView(this) {
      @Override
      public void dispatch(Task task) {
        submit(new Turn(task, thread));
      }

      @Override
      public void unpin() {
        thread.unpin();
      }
    };
  }

  private void submit(Turn turn) {
    synchronized (waiting) {
      if (free == 0) {
        waiting.add(turn);
        return;
      }
      free--;
    }
    turn.on.dispatch(turn);
  }

  private final class Turn implements Task {
    private final Task task;
    private final Scheduler on;

    Turn(Task task, Scheduler on) {
      this.task = task;
      this.on = on;
    }

    @Override
    public void run(Worker worker) {
      task.run(worker);
      Turn next;
      synchronized (waiting) {
        next = waiting.poll();
        if (next == null) {
          free++;
          return;
        }
      }
      next.on.dispatchBehind(next);
    }

    @Override
    public void rejected(RuntimeException rejection) {
      task.rejected(rejection);
    }
  }
}
