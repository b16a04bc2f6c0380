package dev.costep;

/** An action that may suspend. Not a scope. */
@FunctionalInterface
public interface SuspendRunnable<X extends Exception> {
  /** Runs it. */
  @Suspend
  void run() throws X;
}
