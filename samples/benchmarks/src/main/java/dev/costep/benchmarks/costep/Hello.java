package dev.costep.benchmarks.costep;

import static dev.costep.Coroutines.async;
import static dev.costep.Coroutines.runBlocking;
import static dev.costep.Coroutines.yieldNow;

import dev.costep.Suspend;

/** The smallest program that launches, suspends and prints a result. */
public final class Hello {
  private Hello() {}

  public static void main(String[] args) {
    System.out.println(runBlocking(HelloTasks.answer()));
  }

  @Suspend
  static int answer() {
    return async(
            () -> {
              yieldNow();
              return 42;
            })
        .await();
  }
}
