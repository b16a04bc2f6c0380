package dev.costep.internal.dispatch;

import dev.costep.internal.job.Task;
import dev.costep.internal.job.Worker;

/** A task that prints as its name. The field is not final, so unsafe publication would show. */
final class Named implements Task {
  private String name;

  Named(String name) {
    this.name = name;
  }

  @Override
  public void run(Worker worker) {}

  @Override
  public String toString() {
    return name;
  }

  static String nameOf(Task task) {
    return task == null ? "none" : task.toString();
  }
}
