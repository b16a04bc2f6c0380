package dev.costep.internal.dispatch;

/** What all the runtime's own threads have in common. */
final class Threads {
  /** A shared thread ends after this long without work, so it cannot pin a plug-in's loader. */
  static final long KEEP_ALIVE_NANOS = 1_000_000_000;

  /** How long a thread that has run out of work looks for more: about the cost of a wake-up. */
  static final long SPIN_NANOS = Runtime.getRuntime().availableProcessors() > 1 ? 30_000 : 0;

  /** A spinning thread reads the clock this seldom, so that it notices work sooner. */
  static final int SPINS_PER_LOOK = 8;

  private Threads() {}

  /** Drops what a new thread inherited from whichever thread happened to need it. */
  static Thread daemon(Thread thread) {
    thread.setDaemon(true);
    thread.setContextClassLoader(Threads.class.getClassLoader());
    return thread;
  }
}
