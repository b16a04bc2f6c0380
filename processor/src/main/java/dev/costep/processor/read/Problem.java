package dev.costep.processor.read;

import javax.lang.model.element.Element;

/** A mistake in a declaration. */
public record Problem(Element at, String message) {
  /** With a message as {@link Tag#message} makes it. */
  public static Problem of(Element at, Tag tag, String text, Object... values) {
    return new Problem(at, tag.message(text, values));
  }

  /** For a failure of the processor itself, which users must not get as a stack trace. */
  public static Problem crash(Element at, Throwable crash) {
    if (crash instanceof StackOverflowError) {
      return of(
          at,
          Tag.CANNOT_GENERATE,
          "The code of %s is nested too deeply. Split it, or give javac a larger stack (-J-Xss16m).",
          at.getSimpleName());
    }
    StackTraceElement[] trace = crash.getStackTrace();
    return of(
        at,
        Tag.CANNOT_GENERATE,
        "Costep failed on %s, which is a fault in Costep: %s%s. Writing the code another way may"
            + " avoid it.",
        at.getSimpleName(),
        crash,
        trace.length == 0 ? "" : " in " + trace[0]);
  }

  /** For an annotated method of a class that generated code cannot name. */
  public static Problem hidden(Element method, String annotation) {
    return of(
        method,
        Tag.HIDDEN_CLASS,
        "Generated code cannot name a private, local or anonymous class, or a class inside one, so"
            + " its methods cannot be %s. Make it a top-level class, or a member class that is not"
            + " private.",
        annotation);
  }
}
