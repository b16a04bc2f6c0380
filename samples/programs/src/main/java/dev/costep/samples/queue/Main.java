package dev.costep.samples.queue;

import dev.costep.EventLooper;
import java.util.SplittableRandom;

/** Serves a million customers with each number of tellers. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.out.println("tellers  simulated wait  M/M/c formula  virtual time");
    for (int tellers = 3; tellers <= 5; tellers++) {
      Bank bank = new Bank(2, 1, tellers);
      try (EventLooper looper = EventLooper.withVirtualTime()) {
        double wait =
            looper.runBlocking(BankTasks.simulate(bank, 1_000_000, new SplittableRandom(1)));
        System.out.printf(
            "%7d  %10.4f min  %9.4f min  %7d days%n",
            tellers, wait, bank.predict(), looper.now().toDays());
      }
    }
  }
}
