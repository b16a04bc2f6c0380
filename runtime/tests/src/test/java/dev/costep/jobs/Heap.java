package dev.costep.jobs;

import java.lang.management.ManagementFactory;

/** Measures what is reachable. */
final class Heap {
  private Heap() {}

  static long used() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
