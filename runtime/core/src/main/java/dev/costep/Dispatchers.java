package dev.costep;

import dev.costep.internal.dispatch.SharedSchedulers;

/** Shared dispatchers on daemon threads, which end when they have been idle for a moment. */
public final class Dispatchers {
  private static final Dispatcher CPU = new Dispatcher(SharedSchedulers.CPU);
  private static final Dispatcher IO = new Dispatcher(SharedSchedulers.IO);

  private Dispatchers() {}

  /** One thread per core. */
  public static Dispatcher cpu() {
    return CPU;
  }

  /** For calls that block: virtual threads where the JDK has them, else up to 1,024 threads. */
  public static Dispatcher io() {
    return IO;
  }
}
