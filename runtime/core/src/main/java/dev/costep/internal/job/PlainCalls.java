package dev.costep.internal.job;

import dev.costep.internal.Failure;
import dev.costep.spi.Carrier;

/** The error for suspending code that is running as plain Java. */
public final class PlainCalls {
  private PlainCalls() {}

  /** Also fails the running job, so that a catch cannot hide the mistake. */
  public static IllegalStateException refuse() {
    IllegalStateException refusal =
        new IllegalStateException(
            caller()
                + " reached a Costep wait as plain Java, where it cannot suspend. Call it from a @Suspend method, or start it through its"
                + " generated Tasks class, not by reflection or a forwarding proxy. If you do, enable the annotation processor:"
                + " put dev.costep:costep-processor on javac's -processorpath (annotationProcessorPaths in Maven, annotationProcessor in Gradle).");
    Worker worker = Worker.running();
    if (worker != null) {
      Cancelling.fail(worker.job().coroutine(), Failure.of(refusal));
    }
    return refusal;
  }

  /** The worker of the running coroutine, for a method that needs one. */
  public static Worker requireRunning(String method) {
    Worker worker = Worker.running();
    if (worker == null) {
      throw new IllegalStateException(
          caller()
              + " called "
              + method
              + "() where no coroutine is running. Call it in suspending code, and pass the result to code that runs elsewhere.");
    }
    return worker;
  }

  private static String caller() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(frames -> frames.dropWhile(frame -> isPlumbing(frame)).skip(1).findFirst())
        .map(frame -> frame.toStackTraceElement().toString())
        .orElse("A caller");
  }

  /** The frames above the wait itself. */
  private static boolean isPlumbing(StackWalker.StackFrame frame) {
    return frame.getDeclaringClass() == PlainCalls.class
        || frame.getDeclaringClass() == Carrier.class;
  }
}
