package dev.costep.processor.read;

import java.util.Locale;

/** The kinds of compile error. Users search for these, so a tag never changes its name. */
public enum Tag {
  DUPLICATE_STEP,
  NO_FIRST_STEP,
  STEP_SIGNATURE,
  STEP_RESULT_TYPE,
  STEP_ACCESS,
  UNKNOWN_STEP,
  UNUSED_CONTINUATION,
  NAME_TAKEN,
  HIDDEN_CLASS,
  PLAIN_OVERRIDDEN,
  CALL_FROM_ORDINARY_CODE,
  LAMBDA_IN_ORDINARY_CODE,
  NEEDS_COROUTINE,
  WAIT_IN_SYNCHRONIZED,
  WAIT_IN_GUARD,
  WAIT_IN_ORDINARY_LAMBDA,
  WAIT_IN_LOCAL_CLASS,
  SWALLOWED_CANCELLATION,
  CATCH_AROUND_LAUNCH,
  RETURNED_JOB,
  RESOURCE_CLOSES_FIRST,
  ESCAPING_LAUNCH,
  PROCESSOR_NOT_ENABLED,
  NEEDS_JAVAC,
  CANNOT_GENERATE;

  /** The tag as messages and {@code @SuppressWarnings} spell it. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The whole message of an error, with {@code values} in place of each %s in {@code text}. */
  @SuppressWarnings("AnnotateFormatMethod") // That annotation is not on the class path.
  public String message(String text, Object... values) {
    return "[costep:" + id() + "] " + String.format(Locale.ROOT, text, values);
  }
}
