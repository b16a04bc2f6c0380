package dev.costep.processor.lower;

import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;

/** Says why a method cannot be cut into steps. The message is for the user, and names the fix. */
public final class LoweringException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient ExecutableElement method;

  public LoweringException(ExecutableElement method, String message) {
    super(message);
    this.method = method;
  }

  /** For a fault of the processor's own. */
  LoweringException(ExecutableElement method, Throwable fault) {
    super(
        "Costep could not cut this method into steps ("
            + fault
            + " at "
            + Stream.of(fault.getStackTrace())
                .filter(
                    at -> at.getClassName().startsWith(LoweringException.class.getPackageName()))
                .findFirst()
                .orElse(null)
            + "). Please report this; moving part of the body to an ordinary method may avoid it.",
        fault);
    this.method = method;
  }

  /** The nested compiler's element for the method. */
  public ExecutableElement method() {
    return method;
  }
}
