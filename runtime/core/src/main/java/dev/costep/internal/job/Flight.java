package dev.costep.internal.job;

/**
 * Notices that Flight Recorder has started, without loading any of its classes.
 *
 * <p>A listener would cost start-up time, and the JDK would hold it, and so this class loader,
 * forever. The JDK sets a system property when the first recording to disk starts, so schedulers
 * look at that between batches of tasks.
 */
public final class Flight {
  /** Only ever turns true. A thread that misses the write finds out by {@link #look}. */
  static boolean recorded;

  private static boolean decided;

  static {
    if (Boolean.getBoolean("costep.jfr")) {
      switchOn();
    }
  }

  private Flight() {}

  public static void look() {
    if (!decided && System.getProperty("jdk.jfr.repository") != null) {
      switchOn();
    }
  }

  private static void switchOn() {
    recorded =
        ModuleLayer.boot()
            .findModule("jdk.jfr")
            .map(Flight.class.getModule()::canRead)
            .orElse(false);
    decided = true;
  }
}
