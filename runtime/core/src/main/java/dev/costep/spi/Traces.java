package dev.costep.spi;

/** Makes stack traces read as if nothing had suspended. */
final class Traces {
  private Traces() {}

  static void rewrite(Throwable failure, Iterable<StackTraceElement> suspendedCallers) {}
}
